import { listAt, stringAt, valueAt, type JsonObject, type Path } from "../../json.js";
import { DEFAULTS, inheritedPath, listedAgents, type Agent } from "../../models/agents.js";
import type { ConfigIndex } from "../../models/config-index.js";
import { GMAIL, isTemplate, MAPPINGS, pathOfMapping, takesHook } from "./hook.js";
import type { SideRequest } from "./side-turn.js";

/** A side turn that a config lets happen. */
export interface ConfiguredTurn {
  request: SideRequest;
  /** Tells it from the agent's other turns of its kind. */
  label?: string;
  /** Whether the config says anything of its model or level. If not, it may well never happen. */
  isConfigured: boolean;
}

interface ConfiguredHook extends ConfiguredTurn {
  agentId?: string;
}

function setsAny(config: JsonObject, parent: Path, keys = ["model", "thinking"]): boolean {
  const values = keys.map((key) => valueAt(config, [...parent, key]));

  return values.some((value) => value !== undefined && !(typeof value === "string" && isTemplate(value)));
}

function hooksOf(config: JsonObject): ConfiguredHook[] {
  if (valueAt(config, ["hooks", "enabled"]) === false) return [];

  const mappings = listAt(config, MAPPINGS);
  const setsGmail = setsAny(config, GMAIL);
  const hooks = mappings.flatMap((mapping, index): ConfiguredHook | [] => {
    if (valueAt(mapping, ["action"]) === "wake") return [];

    const path = pathOfMapping(mapping);
    return {
      request: { kind: "hook", path, mapping: index },
      label: stringAt(mapping, ["id"]) ?? path ?? `mapping ${index}`,
      isConfigured: setsAny(config, [...MAPPINGS, index]) || (path === "gmail" && setsGmail),
      agentId: stringAt(mapping, ["agentId"]),
    };
  });

  const hasGmail = setsGmail || listAt(config, ["hooks", "presets"]).includes("gmail");
  const isGmailMapped = mappings.some(
    (mapping) => pathOfMapping(mapping) === "gmail" && valueAt(mapping, ["match", "source"]) === undefined,
  );
  if (hasGmail && !isGmailMapped && takesHook(config, "gmail", {})) {
    hooks.push({ request: { kind: "hook", path: "gmail" }, label: "gmail", isConfigured: setsGmail });
  }
  if (valueAt(config, ["hooks", "enabled"]))
    hooks.push({ request: { kind: "hook" }, label: "agent", isConfigured: false });

  return hooks;
}

function hooksByAgent(index: ConfigIndex): Map<string, ConfiguredHook[]> {
  const defaultId = index.findAgent().id;

  return Map.groupBy(hooksOf(index.config), ({ agentId }) => index.rosterId(agentId ?? defaultId));
}

/** Where some agents have a `heartbeat` block of their own, the others have no heartbeats. */
function heartbeatOwners(index: ConfigIndex): Set<string> {
  const { config } = index;
  const agents = listedAgents(config);
  const withOwn = agents.filter(({ path }) => valueAt(config, [...path, "heartbeat"]));
  const shared = valueAt(config, [...DEFAULTS, "heartbeat"]);
  const named = stringAt(shared, ["agentId"]);

  if (withOwn.length > 0) return new Set(withOwn.map(({ id }) => id));
  if (shared && named === undefined && agents.length > 0) return new Set(agents.map(({ id }) => id));
  return new Set([index.rosterId(named)]);
}

function runsHeartbeats(index: ConfigIndex, agent: Agent): boolean {
  const every = stringAt(index.config, inheritedPath(index.config, agent, ["heartbeat", "every"])) ?? "";

  return Number.parseFloat(every) !== 0 && index.derived(heartbeatOwners).has(agent.id);
}

/** The other agents that an agent names as ones that it may spawn. */
function spawnedBy(index: ConfigIndex, agent: Agent): ConfiguredTurn[] {
  const ids = agent.path ? listAt(index.config, [...agent.path, "subagents", "allowAgents"]) : [];

  return ids
    .flatMap((id) => (typeof id === "string" && id !== "*" ? index.findAgent(id) : []))
    .filter(({ id, path }) => path && id !== agent.id)
    .map(({ id }) => ({ request: { kind: "subagent", agentId: id }, label: id, isConfigured: true }));
}

/** The side turns that a config lets an agent have. */
export function sideTurnsOf(index: ConfigIndex, agent: Agent): ConfiguredTurn[] {
  const { config } = index;
  const sets = (key: string, keys?: string[]): boolean =>
    [agent.path, DEFAULTS].some((parent) => parent && setsAny(config, [...parent, key], keys));
  const cron = valueAt(config, ["cron"]);

  const turns: (ConfiguredTurn | false)[] = [
    { request: { kind: "subagent" }, isConfigured: sets("subagents") },
    ...spawnedBy(index, agent),
    valueAt(cron, ["enabled"]) !== false && { request: { kind: "cron" }, isConfigured: cron !== undefined },
    ...(index.derived(hooksByAgent).get(agent.id) ?? []),
    runsHeartbeats(index, agent) && {
      request: { kind: "heartbeat" },
      isConfigured: sets("heartbeat", ["model", "prompt"]),
    },
    { request: { kind: "compaction" }, isConfigured: sets("compaction", ["model", "thinkingLevel"]) },
  ];
  return turns.filter((turn) => turn !== false);
}
