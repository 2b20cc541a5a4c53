import type { JsonObject } from "../../../src/json.js";
import type { ProfileContext, ProviderHooks } from "../../../src/providers/plugin.js";
import type { Plugin } from "../../targets/openclaw/install/plugin.js";
import type { HookAnswer, Probe } from "../profile/probe.js";

export const LEGACY_HOOKS = [
  "supportsXHighThinking",
  "isBinaryThinking",
  "resolveDefaultThinkingLevel",
] as const satisfies (keyof ProviderHooks)[];

/** What every hook of a provider says about one model. */
export interface Inspection extends Probe {
  legacy: Partial<Record<(typeof LEGACY_HOOKS)[number], HookAnswer>>;
  hasHook: boolean;
  policyFile?: HookAnswer;
  sharedClaude?: HookAnswer;
}

/** A question to a plugin that may fail offline. */
interface Question {
  provider: string;
  /** The user's own. */
  config: JsonObject;
  /** How long to wait for the answer. */
  seconds: number;
}

export interface Attempt {
  value?: unknown;
  failure?: string;
  /** The variables that the plugin looked for in vain. */
  unset: string[];
}

/** What the inspector, which runs in a sandbox, does for the parent. Called in this order. */
export interface InspectorApi {
  loadHost(root: string): void;
  /** Gives the ids of the providers that the plugin registered. */
  loadPlugin(
    plugin: Pick<Plugin, "id" | "root" | "bundled" | "setup"> & { entries: string[]; apiKey: string },
  ): string[];
  /** Gives the `models.providers` entries that one kind of catalog hook returns, by provider id. */
  runCatalog(question: Question & { hook: "staticCatalog" | "catalog" }): Attempt;
  /** Gives what signing in adds to the config. */
  onboard(question: Question): Attempt;
  inspect(context: ProfileContext): Inspection;
}

/** The inspector asks for this after a plugin has loaded. Any request that the plugin began has then arrived too. */
export const LOADED_URL = "https://thinkcheck.invalid/loaded";
