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
  /** Set when the revision lacks the key: whether OpenClaw then refuses the config, and what to do instead. */
  lacking?: { isRefused: boolean; fix: string };
}

const value = (kind: kinds.Kind): Shape => ({ kind });
const object = (keys: Shape["keys"], isOpen?: boolean): Shape => ({ kind: kinds.OBJECT, keys, isOpen });
const mapOf = (each: Shape): Shape => ({ kind: kinds.OBJECT, each });
const listOf = (each: Shape): Shape => ({ kind: kinds.LIST, each });

function onlyIf(exists: boolean, shape: Shape, otherwise: "refused" | "ignored", fix: string): Shape {
  return exists ? shape : { lacking: { isRefused: otherwise === "refused", fix } };
}

function modelEntries(spec: Spec, isRead: boolean): Shape {
  const params = object(
    {
      thinking: onlyIf(
        isRead,
        value(kinds.modelThinking(spec)),
        "ignored",
        "Set the agent's thinkingDefault.",
      ),
      fastMode: value(kinds.wordFor("fast", spec)),
      fast_mode: onlyIf(
        spec.has("fast.snake-case"),
        value(kinds.wordFor("fast", spec)),
        "ignored",
        "Write fastMode.",
      ),
      fastAutoOnSeconds: onlyIf(spec.has("fast.auto-seconds"), value(kinds.SECONDS), "ignored", "Remove it."),
      extra_body: value(kinds.OBJECT),
      extraBody: value(kinds.OBJECT),
    },
    true,
  );
  return mapOf(object({ alias: value(kinds.TEXT), params }));
}

function agentKeys(spec: Spec): Record<string, Shape> {
  const includeReasoning = spec.has("heartbeat.include-reasoning");
  return {
    model: { kind: kinds.MODEL, keys: { primary: value(kinds.TEXT), fallbacks: value(kinds.TEXTS) } },
    models: modelEntries(spec, spec.has("order.agent-model")),
    params: object({}, true),
    thinkingDefault: value(kinds.levelOf("thinking", spec)),
    fastModeDefault: value(kinds.fastDefault(spec)),
    verboseDefault: value(kinds.levelOf("verbose", spec)),
    reasoningDefault: value(kinds.levelOf("reasoning", spec)),
    toolProgressDetail: value(kinds.oneOf(["explain", "raw"])),
    subagents: object({ thinking: value(kinds.wordFor("thinking", spec)) }),
    heartbeat: object({
      includeReasoning: onlyIf(includeReasoning, value(kinds.BOOLEAN), "ignored", "Remove it."),
    }),
  };
}

function agents(spec: Spec): Shape {
  const own = agentKeys(spec);
  const perAgent = "Set it on each agent.";
  const compactionLevel = value(kinds.levelOf("thinking", spec, "inherit"));
  return object({
    defaults: object({
      ...own,
      models: modelEntries(spec, true),
      fastModeDefault: onlyIf(spec.has("fast.order.global"), own.fastModeDefault!, "refused", perAgent),
      reasoningDefault: onlyIf(
        spec.has("reasoning.order.global"),
        own.reasoningDefault!,
        "ignored",
        perAgent,
      ),
      compaction: object({
        thinkingLevel: onlyIf(
          hasTrait(spec.release, "compactionLevel"),
          compactionLevel,
          "refused",
          "Remove it.",
        ),
      }),
    }),
    list: listOf(object(own)),
    entries: onlyIf(
      hasTrait(spec.release, "agentMap"),
      mapOf(object(own)),
      "refused",
      "List the agents in agents.list, each with an id.",
    ),
  });
}

function catalogRow(spec: Spec): Shape {
  const formats = ["openai", "openrouter", "deepseek", "zai"];
  if (hasTrait(spec.release, "qwenThinkingFormats")) formats.push("together", "qwen", "qwen-chat-template");
  return object({
    reasoning: value(kinds.BOOLEAN),
    thinkingLevelMap: value(kinds.OBJECT),
    params: object({}, true),
    compat: object({
      thinkingFormat: value(kinds.oneOf(formats)),
      supportsReasoningEffort: value(kinds.BOOLEAN),
      supportedReasoningEfforts: value(kinds.TEXTS),
      reasoningEffortMap: value(kinds.OBJECT),
    }),
  });
}

export function configShape(spec: Spec): Shape {
  const hook = object({ thinking: value(kinds.wordFor("thinking", spec)) });
  return object({
    agents: agents(spec),
    models: object({ providers: mapOf(object({ models: listOf(catalogRow(spec)) })) }),
    hooks: object({ gmail: hook, mappings: listOf(hook) }),
  });
}
