import { TEST_MODEL, type Scenario } from "../../../protocol/scenario.js";
import { SECOND_TEST_MODEL } from "../bridge/contract.js";
import type { Plugin } from "../install/plugin.js";

/** Everything that scenarios put into the gateway's config at one moment. `model` is the primary one. */
export interface Settings extends Pick<Scenario, "model" | "config" | "auth" | "plugin"> {
  /** The agents that act, whether or not the config lists them. */
  agents: string[];
  /** The models that sessions choose for themselves. Nobody then uses the primary one. */
  sessionModels?: string[];
  /** Those that some turns use in place of the primary one. */
  otherModels?: string[];
  usesHooks?: boolean;
  usesPicker?: boolean;
  usesLlmTask?: boolean;
  heartbeat?: { prompt: string; to: string };
}

/** What stays the same for as long as a gateway runs. */
export interface Site {
  version: string;
  home: string;
  port: number;
  token: string;
  plugins: Plugin[];
  /** Plugins that the gateway must not try to install. */
  denied: string[];
}

/** A gateway never starts on a scenario's own config, because a start repairs what a reload refuses. */
export const START_SETTINGS: Settings = { model: TEST_MODEL, agents: [], sessionModels: [SECOND_TEST_MODEL] };

export function providerOf(model: string): string {
  return model.split("/", 1).join("").toLowerCase();
}

/** A model's name without its provider. */
export function idOf(model: string): string {
  return model.slice(model.indexOf("/") + 1);
}

export function modelsIn({ model, sessionModels = [], otherModels = [] }: Settings): string[] {
  return [...new Set([model, ...sessionModels, ...otherModels])];
}
