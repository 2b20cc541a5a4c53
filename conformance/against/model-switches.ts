import { parseCommand } from "../../src/directives/commands.js";
import { listAt, type JsonObject } from "../../src/json.js";
import { modelChosenBy } from "../../src/resolver/commands.js";
import type { Context } from "../../src/resolver/context.js";
import type { Scenario } from "../protocol/scenario.js";
import { merged } from "../targets/openclaw/gateway/merged.js";
import { allowedConfig } from "./allowed-config.js";

/** A target is given no aliases, so `/model` names the model that it led to. */
function spelledOut(message: string, context: Context): string {
  const command = parseCommand(message);

  return command?.name === "model" && modelChosenBy(context, message)
    ? `/model ${context.model.ref} ${command.rest}`.trimEnd()
    : message;
}

/** The settings of several models in one config. Its entries let a session choose these models and no other. */
function configForAll(contexts: Context[]): JsonObject {
  const configs = contexts.map((context) =>
    merged({ agents: { defaults: { models: { [context.model.ref]: {} } } } }, allowedConfig(context)),
  );
  const rows = [...new Set(contexts.map(({ model }) => model.provider))].flatMap((provider) => {
    const models = configs.flatMap((config) => listAt(config, ["models", "providers", provider, "models"]));
    return models.length > 0 ? { models: { providers: { [provider]: { models } } } } : [];
  });

  return merged(...configs, ...rows);
}

/** A scenario of messages, made fit for those that use `/model`. `contexts` has the one of each message. */
export function withSwitches(scenario: Scenario, start: Context, contexts: Context[]): Scenario {
  const messages = scenario.steps.flatMap((step) => ("send" in step ? step.send : []));
  if (messages.every((message) => parseCommand(message)?.name !== "model")) return scenario;

  const byModel = new Map([start, ...contexts].map((context) => [context.model.ref, context]));
  return {
    ...scenario,
    config: configForAll([...byModel.values()]),
    steps: messages.map((message, index) => ({ send: spelledOut(message, contexts[index] ?? start) })),
  };
}
