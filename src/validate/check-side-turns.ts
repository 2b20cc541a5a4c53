import { listAt, stringAt, valueAt, type Path } from "../json.js";
import { listThatForbids } from "../models/allowed-models.js";
import { readModelName } from "../models/choose.js";
import type { Scope } from "../releases/scope.js";
import type { Layer } from "../resolver/layers.js";
import { GMAIL, MAPPINGS } from "../resolver/side-turns/hook.js";
import { CHOSEN_MODEL_RULES } from "../resolver/side-turns/side-turn.js";
import type { SideKind } from "../spec/side-kinds.js";
import type { Pairing } from "./check-model.js";
import { formatPath, type Fault } from "./finding.js";

const PLURALS: Record<SideKind, string> = {
  subagent: "sub-agents",
  cron: "cron jobs",
  hook: "hooks",
  heartbeat: "heartbeats",
  compaction: "compaction",
};

const FIXES: Record<SideKind, string> = {
  subagent: "Set subagents.thinking.",
  cron: "Give the job a level of its own.",
  hook: "Set thinking in the hook's mapping.",
  heartbeat: "Start heartbeat.prompt with /think and the level.",
  compaction: "Set agents.defaults.compaction.thinkingLevel.",
};

function notApplied(path: Path, why: string, fix: string): Fault {
  return { check: "not-applied", severity: "warning", path, message: `${formatPath(path)} ${why}.`, fix };
}

/** Whether a level was set for this very kind of turn, which shows that its author knows what holds there. */
function isSetForTurn({ rule }: Layer): boolean {
  return /^(?:subagent\.(?:configured|target)-level|hook\.|compaction\.(?:level|inherit)$|order\.inline)/.test(
    rule,
  );
}

/** The agents that chats reach. Any other is there to be spawned. */
function chatAgents({ index }: Scope): Set<string> {
  const bound = listAt(index.config, ["bindings"]).map((binding) => stringAt(binding, ["agentId"]));

  return new Set([undefined, ...bound].map((id) => index.findAgent(id).id));
}

/**
 * A level that is set for a side turn's model, for a spawned agent or for Gmail, and that no turn has. Its author most
 * likely meant it for that side turn.
 */
function passedOver(scope: Scope, pairings: readonly Pairing[]): Fault[] {
  const reached = chatAgents(scope);
  const spawned = new Set(pairings.flatMap(({ use }) => (use.kind === "subagent" && use.label) || []));
  const used = new Set<string>();
  const faults = new Map<string, Fault>();

  for (const { use, served, answer } of pairings) {
    const { layers, winner } = answer.settings.thinking;
    const { id } = use.agent;
    if (spawned.has(id) && !reached.has(id)) continue;

    for (const { path, value, rule } of layers) {
      if (!path || value === undefined) continue;

      const name = formatPath(path);
      const isSpawnedAgents = rule === "order.agent" && served.context.agent.id !== id;
      const isMeantForIt =
        rule === "hook.gmail" || (!isSetForTurn(winner) && (isSpawnedAgents || path.at(-2) === "params"));

      if (!use.side || value === winner.value) used.add(name);
      else if (isMeantForIt) {
        const source = winner.path ? formatPath(winner.path) : `the ${winner.name}`;
        const why = `does not apply to ${PLURALS[use.side.kind]}: the level there is ${winner.value}, from ${source}`;
        faults.set(
          name,
          notApplied(path, why, rule === "hook.gmail" ? "Remove one of the two." : FIXES[use.side.kind]),
        );
      }
    }
  }

  return [...faults].flatMap(([name, fault]) => (used.has(name) ? [] : fault));
}

/** A directive in the heartbeat's prompt that the release does not act on. */
function misreadPrompt({ use: { side }, served, answer: { misreading } }: Pairing): Fault | [] {
  if (!side?.messagePath || !misreading) return [];

  return notApplied(
    side.messagePath,
    `has a directive that OpenClaw ${served.context.spec.release} does not carry out [${misreading.id}]`,
    "Give heartbeats a model of their own, and set the level in its params.thinking.",
  );
}

function forbiddenModel({ use: { side }, served: { context } }: Pairing): Fault | [] {
  const { index, agent, spec, model } = context;
  const path = side && CHOSEN_MODEL_RULES.includes(side.model.rule) && side.model.path;
  const list = path && listThatForbids(index, agent, spec, model);
  if (!list) return [];

  const why = `makes the hook's runs fail: ${formatPath(list)} does not have ${model.ref}`;
  return notApplied(path, why, "Add the model there.");
}

function ignoredGmailModel({ index, spec }: Scope): Fault[] {
  const path = [...GMAIL, "model"];
  const text = stringAt(index.config, path);
  const agent = index.findAgent();
  const reading = text && readModelName(index, agent, spec, text);
  const list = reading && "ref" in reading && listThatForbids(index, agent, spec, reading.ref);

  return list
    ? [notApplied(path, `is ignored: ${formatPath(list)} does not have it`, "Add the model there.")]
    : [];
}

function wakeSettings({ index: { config } }: Scope): Fault[] {
  return listAt(config, MAPPINGS).flatMap((mapping, position) =>
    ["model", "thinking"]
      .filter((key) => valueAt(mapping, ["action"]) === "wake" && valueAt(mapping, [key]) !== undefined)
      .map((key) =>
        notApplied(
          [...MAPPINGS, position, key],
          "is ignored: the mapping only wakes the heartbeat",
          'Remove it, or set action to "agent".',
        ),
      ),
  );
}

/** Settings that will not take effect in the side turn where their author would expect them to. */
export function checkSideTurns(scope: Scope, pairings: readonly Pairing[]): Fault[] {
  return [
    ...passedOver(scope, pairings),
    ...pairings.flatMap(misreadPrompt),
    ...pairings.flatMap(forbiddenModel),
    ...ignoredGmailModel(scope),
    ...wakeSettings(scope),
  ];
}
