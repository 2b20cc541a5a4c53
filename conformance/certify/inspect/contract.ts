import type { JsonObject } from "../../../src/json.js";
import type { ProfileContext, ProviderHooks } from "../../../src/providers/plugin.js";
import type { HookAnswer, Probe } from "../profile/probe.js";

export const LEGACY_HOOKS = [
  "supportsXHighThinking",
  "isBinaryThinking",
  "resolveDefaultThinkingLevel",
] as const satisfies (keyof ProviderHooks)[];

/** What every hook of a provider says about one model. */
export interface Inspection extends Probe {
  legacy: Partial<Record<(typeof LEGACY_HOOKS)[number], HookAnswer>>;
  policyFile?: HookAnswer;
  sharedClaude?: HookAnswer;
}

/** What the inspector, which runs in a sandbox, does for the parent. Called in this order. */
export interface InspectorApi {
  loadHost(root: string): void;
  /** Gives the ids of the providers that the plugin registered. */
  loadPlugin(plugin: { id: string; root: string; bundled?: true }): string[];
  /** Gives the `models.providers` entries that one kind of catalog hook returns, by provider id. */
  runCatalog(request: { provider: string; hook: "staticCatalog" | "catalog"; apiKey: string }): JsonObject;
  inspect(context: ProfileContext): Inspection;
}
