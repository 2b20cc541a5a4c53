import { isObject, listAt, stringAt, valueAt, type JsonObject, type Path } from "../json.js";

export interface Agent {
  id: string;
  /** Where its entry is. Absent for an agent that the config does not list. */
  path?: Path;
}

export const DEFAULTS: Path = ["agents", "defaults"];

/** The agents that a config lists. `agents.entries` wins over `agents.list` even when it is empty. */
export function listedAgents(config: JsonObject): Required<Agent>[] {
  const entries = valueAt(config, ["agents", "entries"]);
  if (isObject(entries)) return Object.keys(entries).map((id) => ({ id, path: ["agents", "entries", id] }));
  return listAt(config, ["agents", "list"]).map((entry, index) => ({
    id: stringAt(entry, ["id"]) ?? "main",
    path: ["agents", "list", index],
  }));
}

/** The named agent; else the one marked `default`, the first, or `main`. */
export function findAgent(config: JsonObject, id?: string): Agent {
  const agents = listedAgents(config);
  if (id !== undefined) return agents.find((agent) => agent.id.toLowerCase() === id.toLowerCase()) ?? { id };
  return (
    agents.find(({ path }) => valueAt(config, [...path, "default"]) === true) ?? agents[0] ?? { id: "main" }
  );
}

/** Where an agent's value for a key is: in its own entry if it has one, else in the defaults. */
export function inheritedPath(config: JsonObject, agent: Agent, key: Path): Path {
  const own = agent.path && [...agent.path, ...key];
  return own && valueAt(config, own) !== undefined ? own : [...DEFAULTS, ...key];
}
