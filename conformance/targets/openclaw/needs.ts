import { isDeepStrictEqual } from "node:util";
import { objectAt, valueAt, type JsonObject } from "../../../src/json.js";
import { hasTrait } from "../../../src/spec/traits.js";
import {
  actorOf,
  answersOf,
  kindOf,
  otherModelsOf,
  TEST_MODEL,
  type Scenario,
  type Step,
} from "../../protocol/scenario.js";
import { TEST_PROVIDER } from "./bridge/contract.js";
import { providerOf, type Settings } from "./gateway/settings.js";

const PROVIDERS = ["models", "providers"];

/** What a scenario needs of a gateway. */
export interface Needs {
  settings: Settings;
  /** Whether nothing else may play on the gateway meanwhile. */
  alone: boolean;
}

/** Whether a step leaves alone all that scenarios on one gateway share: the clock, config, credentials and allowlist. */
function keepsToItself(given: Step): boolean {
  const { kind, step } = kindOf(given);
  switch (kind) {
    case "send":
      return !step.sender && answersOf(step).every(({ error, meanwhile }) => !error && !meanwhile);
    case "pick":
      return true;
    case "model":
    case "config":
    case "heartbeat":
    case "spawn":
    case "cron":
    case "hook":
    case "waitSeconds":
    case "invoke":
      return false;
  }
}

function hasOnlyRows(config: JsonObject = {}): boolean {
  const others = [...Object.keys(config), ...Object.keys(objectAt(config, ["models"]))];
  return others.every((key) => PROVIDERS.includes(key));
}

/**
 * Whether a model that is chosen on the session will do. Defaults, commands, the picker and new sessions may depend on
 * the primary model, so that leaves plain messages in a session that has its level.
 */
function fitsInSession({ model, config, plugin, agent, stored, steps }: Scenario): boolean {
  return (
    stored?.thinkingLevel !== undefined &&
    steps.every((step) => "send" in step && !step.send.includes("/") && !step.agent) &&
    hasOnlyRows(config) &&
    !plugin &&
    !agent &&
    providerOf(model) !== TEST_PROVIDER
  );
}

export interface Sharing {
  /** Whether several scenarios may play at once. */
  atOnce: boolean;
  /** Whether their models may be chosen on their sessions. */
  sessionModels: boolean;
}

/**
 * With `sessionModels`, the caller vouches that a model chosen on the session will do. The first of them is the primary
 * one, because a gateway asks an added plugin for its menus only when a configured model is that plugin's.
 */
export function needsOf(
  scenario: Scenario,
  version: string,
  sharing: Sharing,
  sessionModels?: string[],
): Needs {
  const { model, config, auth, plugin, sender, steps } = scenario;
  const alone = !sharing.atOnce || sender !== undefined || !steps.every(keepsToItself);
  const settings: Settings = {
    model,
    config,
    auth,
    plugin,
    agents: [...new Set([undefined, ...steps].map((step) => actorOf(scenario, step).agent))],
    usesPicker: hasTrait(version, "pickerLagsReload") && steps.some((step) => "pick" in step),
    otherModels: otherModelsOf(scenario),
    usesHooks: steps.some((step) => "hook" in step),
    usesLlmTask: steps.some((step) => "invoke" in step && step.invoke === "llm-task"),
  };
  const inSession =
    !alone && sharing.sessionModels && (sessionModels !== undefined || fitsInSession(scenario));
  return {
    alone,
    settings: inSession
      ? { ...settings, model: sessionModels?.[0] ?? TEST_MODEL, sessionModels: sessionModels ?? [model] }
      : settings,
  };
}

/** Settings that serve both, if there are any. Each sees the providers that it declares or uses as it would alone. */
export function combined(a: Settings, b: Settings): Settings | undefined {
  if (isDeepStrictEqual(a, b)) return a;
  if (!a.sessionModels || !b.sessionModels || !hasOnlyRows(a.config) || !hasOnlyRows(b.config))
    return undefined;

  const claimedByB = providersOf(b);
  const agree = providersOf(a)
    .filter((id) => claimedByB.includes(id))
    .every((id) =>
      isDeepStrictEqual(valueAt(a.config, [...PROVIDERS, id]), valueAt(b.config, [...PROVIDERS, id])),
    );
  if (!agree || a.auth !== b.auth) return undefined;

  const providers = { ...objectAt(a.config, PROVIDERS), ...objectAt(b.config, PROVIDERS) };
  return {
    ...a,
    config: Object.keys(providers).length > 0 ? { models: { providers } } : a.config,
    sessionModels: [...new Set([...a.sessionModels, ...b.sessionModels])],
  };
}

function providersOf({ config, sessionModels = [] }: Settings): string[] {
  return [...Object.keys(objectAt(config, PROVIDERS)), ...sessionModels.map(providerOf)];
}

/** Whether a gateway that has the `live` settings needs no reload for the `wanted` ones. */
export function serves(live: Settings, wanted: Settings): boolean {
  return isDeepStrictEqual(combined(live, wanted), live);
}

/** The same for settings that can most likely be served together. */
export function groupOf(settings: Settings): string {
  return settings.sessionModels ? `sessions ${settings.auth}` : JSON.stringify(settings);
}

/** The agents that these settings have beside the main one. */
export function extraAgentsOf({ config, agents }: Settings): string {
  const ids = new Set([...Object.keys(objectAt(config, ["agents", "entries"])), ...agents]);
  ids.delete("main");

  return [...ids].sort().join();
}
