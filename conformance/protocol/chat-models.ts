import { parseCommand } from "../../src/directives/commands.js";
import { objectAt, valueAt, type JsonObject } from "../../src/json.js";
import { DEFAULTS } from "../../src/models/agents.js";
import { channelModels } from "../../src/models/channel-models.js";
import { fallbackModels } from "../../src/models/model-ref.js";

/** The fallbacks of a scenario's model. That is every agent's, so an agent's own list does not count. */
export function fallbacksIn(config: JsonObject = {}): string[] {
  return fallbackModels(config, { id: "main" }).map(({ text }) => text);
}

/** The models that `/model` can lead to. Where the config's entries are the list to choose from, no other will do. */
function choicesIn(config: JsonObject, messages: string[]): string[] {
  const typed = messages
    .map(parseCommand)
    .flatMap((command) => (command?.name === "model" ? command.model : []));
  const entries = Object.keys(objectAt(config, [...DEFAULTS, "models"]));
  if (typed.length === 0) return [];

  return entries.length > 0 && !valueAt(config, [...DEFAULTS, "modelPolicy"])
    ? entries
    : [...entries, ...typed];
}

/** The models that a chat can come to be on: by `/model`, by its channel or by failover. */
export function chatModelsIn(config: JsonObject = {}, messages: string[] = []): string[] {
  const names = [
    ...choicesIn(config, messages),
    ...channelModels(config).map(({ text }) => text),
    ...fallbacksIn(config),
  ];

  return names.filter((name) => name.includes("/") && !name.endsWith("/*"));
}
