import { STEPS } from "../providers/passed-level.js";
import { CUTOFF_PARAMS } from "../resolver/model-call.js";
import { hasTrait } from "../spec/traits.js";
import type { Spec } from "../spec/revisions.js";
import * as kinds from "./value-kinds.js";

/** The part of OpenClaw's schema that bears on thinking. Keys that it leaves out are none of our business. */
export interface Shape {
  kind?: kinds.Kind;
  keys?: Record<string, Shape>;
  /** The shape of every item of a list or entry of a map. */
  each?: Shape;
  /** OpenClaw takes any key here, so a wrong one is ignored instead of refused. */
  isOpen?: boolean;
  /** `keys` has every key that OpenClaw takes here. */
  isComplete?: boolean;
  /** Set when the release lacks the key: whether OpenClaw then refuses the config, and what to do instead. */
  lacking?: { isRefused: boolean; fix: string };
}

const value = (kind: kinds.Kind): Shape => ({ kind });
const object = (keys: Shape["keys"], isOpen?: boolean): Shape => ({ kind: kinds.OBJECT, keys, isOpen });
const mapOf = (each: Shape): Shape => ({ kind: kinds.OBJECT, each });
const listOf = (each: Shape): Shape => ({ kind: kinds.LIST, each });

const refused = (fix: string): Shape => ({ lacking: { isRefused: true, fix } });

function onlyIf(exists: boolean, shape: Shape, otherwise: "refused" | "ignored", fix: string): Shape {
  return exists ? shape : { lacking: { isRefused: otherwise === "refused", fix } };
}

function modelEntries(spec: Spec, owner: "defaults" | "agent"): Shape {
  const isLevelRead = owner === "defaults" || spec.has("order.agent-model");
  const areParamsRead = owner === "defaults" || hasTrait(spec.release, "agentModelParams");
  const unread = { lacking: { isRefused: false, fix: "Set it in agents.defaults.models." } };

  const cutoff = onlyIf(spec.has("fast.auto-seconds"), value(kinds.SECONDS), "ignored", "Remove it.");
  const params = object(
    {
      thinking: isLevelRead ? value(kinds.modelThinking(spec)) : unread,
      fastMode: value(kinds.wordFor("fast", spec)),
      fast_mode: onlyIf(
        spec.has("fast.snake-case"),
        value(kinds.wordFor("fast", spec)),
        "ignored",
        "Write fastMode.",
      ),
      ...Object.fromEntries(CUTOFF_PARAMS.map((key) => [key, cutoff])),
      extra_body: value(kinds.OBJECT),
      extraBody: value(kinds.OBJECT),
    },
    true,
  );
  const ignoredParams = object({ thinking: unread, fastMode: unread, fast_mode: unread }, true);

  return mapOf(object({ alias: value(kinds.TEXT), params: areParamsRead ? params : ignoredParams }));
}

function agentKeys(spec: Spec): Record<string, Shape> {
  const includeReasoning = spec.has("heartbeat.include-reasoning");
  return {
    model: { kind: kinds.MODEL, keys: { primary: value(kinds.TEXT), fallbacks: value(kinds.TEXTS) } },
    models: modelEntries(spec, "agent"),
    params: object({}, true),
    thinkingDefault: value(kinds.levelOf("thinking", spec)),
    fastModeDefault: value(kinds.fastDefault(spec)),
    verboseDefault: value(kinds.levelOf("verbose", spec)),
    reasoningDefault: value(kinds.levelOf("reasoning", spec)),
    toolProgressDetail: value(kinds.oneOf(["explain", "raw"])),
    subagents: object({ thinking: value(kinds.levelWord(spec)) }),
    heartbeat: object({
      includeReasoning: onlyIf(includeReasoning, value(kinds.BOOLEAN), "ignored", "Remove it."),
    }),
  };
}

function tools(spec: Spec): Shape {
  const ifKnown = (kind: kinds.Kind): Shape =>
    onlyIf(hasTrait(spec.release, "reviewerLevel"), value(kind), "refused", "Remove it.");
  const reviewer = object({
    thinking: ifKnown(kinds.oneOf(["minimal", "low", "medium", "high", "xhigh", "max"])),
    fastMode: ifKnown(kinds.BOOLEAN),
  });

  return { keys: { exec: { keys: { reviewer } } } };
}

function talk(spec: Spec): Shape {
  const ifKnown = (kind: kinds.Kind): Shape =>
    onlyIf(hasTrait(spec.release, "talkConsultLevel"), value(kind), "refused", "Remove it.");

  const realtimeEffort = onlyIf(
    hasTrait(spec.release, "talkRealtimeEffort"),
    value(kinds.WORD),
    "refused",
    "Remove it.",
  );

  return object({
    consultThinkingLevel: ifKnown(kinds.levelOf("thinking", spec)),
    consultFastMode: ifKnown(kinds.BOOLEAN),
    realtime: { keys: { reasoningEffort: realtimeEffort } },
  });
}

function agents(spec: Spec): Shape {
  const own = agentKeys(spec);
  const agent = object({
    ...own,
    tools: tools(spec),
    compaction: refused("Move it to agents.defaults, where it holds for every agent."),
  });
  const perAgent = "Set it on each agent.";
  const compactionLevel = value(kinds.levelOf("thinking", spec, "inherit"));
  return object({
    defaults: object({
      ...own,
      models: modelEntries(spec, "defaults"),
      fastModeDefault: onlyIf(
        spec.has("fast.order.global"),
        value(kinds.fastDefault(spec)),
        "refused",
        perAgent,
      ),
      // The schema had this key before anything read it, so a wrong value is refused either way.
      reasoningDefault: {
        kind: kinds.levelOf("reasoning", spec),
        ...onlyIf(spec.has("reasoning.order.global"), {}, "ignored", perAgent),
      },
      compaction: object({
        thinkingLevel: onlyIf(
          hasTrait(spec.release, "compactionLevel"),
          compactionLevel,
          "refused",
          "Remove it.",
        ),
      }),
    }),
    list: listOf(agent),
    entries: onlyIf(
      hasTrait(spec.release, "agentMap"),
      mapOf(agent),
      "refused",
      "List the agents in agents.list, each with an id.",
    ),
  });
}

function catalogRow(spec: Spec): Shape {
  const formats = ["openai", "openrouter", "deepseek", "zai"];
  if (hasTrait(spec.release, "qwenThinkingFormats")) formats.push("together", "qwen", "qwen-chat-template");

  const levelMap = {
    ...object(Object.fromEntries(STEPS.map((level) => [level, value(kinds.WORD_OR_NULL)]))),
    isComplete: true,
  };

  return object({
    baseUrl: value(kinds.BASE_URL),
    reasoning: value(kinds.BOOLEAN),
    thinkingLevelMap: onlyIf(hasTrait(spec.release, "rowLevelMap"), levelMap, "refused", "Remove it."),
    params: object({}, true),
    compat: object({
      thinkingFormat: value(kinds.oneOf(formats)),
      supportsReasoningEffort: value(kinds.BOOLEAN),
      supportedReasoningEfforts: { kind: kinds.TEXTS, each: value(kinds.WORD) },
      reasoningEffortMap: mapOf(value(kinds.WORD)),
    }),
  });
}

export function configShape(spec: Spec): Shape {
  const provider = object({ baseUrl: value(kinds.BASE_URL), models: listOf(catalogRow(spec)) });

  return object({
    agent: refused("Move its settings to agents.defaults."),
    agents: agents(spec),
    models: object({ providers: mapOf(provider) }),
    hooks: object({
      gmail: object({ thinking: value(kinds.oneOf(["off", "minimal", "low", "medium", "high"])) }),
      mappings: listOf(object({ thinking: value(kinds.mappedLevel(spec)) })),
    }),
    talk: talk(spec),
    tools: tools(spec),
  });
}
