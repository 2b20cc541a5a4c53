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

/** An id as OpenClaw writes it in session keys and folder names. */
export function normalizeAgentId(id: string): string {
  const words = id.toLowerCase().split(/[^a-z0-9_-]+/);
  return words.filter(Boolean).join("-") || "main";
}

/** The agent marked `default`; else the first, where a list or a sole entry implies it; else `main`. */
export function impliedAgent(config: JsonObject): Agent | undefined {
  const agents = listedAgents(config);
  const marked = agents.find(({ path }) => valueAt(config, [...path, "default"]) === true);
  if (marked) return marked;

  const isMap = isObject(valueAt(config, ["agents", "entries"]));
  return isMap && agents.length > 1 ? undefined : (agents[0] ?? { id: "main" });
}

/** Where an agent's value for a key is: in its own entry if it has one, else in the defaults. */
export function inheritedPath(config: JsonObject, agent: Agent, key: Path): Path {
  const own = agent.path && [...agent.path, ...key];
  return own && valueAt(config, own) !== undefined ? own : [...DEFAULTS, ...key];
}
