import { BASE_LEVELS, type ThinkingLevel } from "../../../../src/spec/levels.js";
import type { Spec } from "../../../../src/spec/revisions.js";
import { CUSTOM, GRADED, OLLAMA, OPENROUTER, reasoning } from "../../declared-providers.js";
import { each, only, type Row } from "../row.js";

/** A model for each `compat.thinkingFormat`. OpenClaw sends DeepSeek's switch only to DeepSeek's own models. */
const FORMATS = {
  "qwen-format": "qwen",
  "chat-template-format": "qwen-chat-template",
  "together-format": "together",
  "openrouter-format": "openrouter",
  "deepseek-v4-flash": "deepseek",
};

/** One config for all of these rows, so that a real host need not reload between them. */
function configFor(spec: Spec): Record<string, unknown> {
  const formats = Object.entries(FORMATS).map(([id, thinkingFormat]) => reasoning(id, { thinkingFormat }));

  const providers = {
    ollama: { ...OLLAMA, models: [reasoning("qwen3:8b")] },
    "ollama-cloud": {
      api: "ollama",
      baseUrl: "https://ollama.com",
      models: ["glm-5.2", "deepseek-v4-pro", "gpt-oss:120b"].map((id) => reasoning(id)),
    },
    openrouter: {
      ...OPENROUTER,
      models: ["deepseek/deepseek-v4-pro", "qwen/qwen3-max", "openrouter/hunter-alpha"].map((id) =>
        reasoning(id),
      ),
    },
    custom: {
      ...CUSTOM,
      models: [
        reasoning("basic", { supportsReasoningEffort: true }),
        GRADED,
        ...only(spec.has("compat.thinking-format"), ...formats),
      ],
    },
  };

  return { models: { providers } };
}

function ollamaRows(spec: Spec): Row[] {
  const row = (model: string, takesMax = false): Row => ({
    model,
    levels: ["off", "low", "medium", "high", "max"],
    namedBy: "ollama.levels",
    rulings: { max: takesMax ? ["ollama.cloud-max", "max"] : ["ollama.max-high", "high"] },
  });

  return [
    row("ollama/qwen3:8b"),
    ...only(
      spec.has("ollama.cloud-max"),
      row("ollama-cloud/glm-5.2", true),
      row("ollama-cloud/deepseek-v4-pro", true),
      row("ollama-cloud/gpt-oss:120b"),
    ),
  ];
}

function minimalRuling(spec: Spec): Row["rulings"] {
  return spec.has("compat.minimal-as-low") ? { minimal: ["compat.minimal-as-low", "minimal", "low"] } : {};
}

/** Until OpenClaw sends OpenRouter the effort `none`, leaving the field out counts as asking for no thinking. */
function openRouterRulings(spec: Spec): Row["rulings"] {
  const sendsNone = spec.has("openrouter.deepseek-none");

  return { ...minimalRuling(spec), ...(!sendsNone && { off: ["think.off", "off", "nothing"] }) };
}

function openRouterRows(spec: Spec): Row[] {
  const nested = "openrouter.deepseek-nested";
  const deepSeek: Row = {
    model: "openrouter/deepseek/deepseek-v4-pro",
    levels: [...BASE_LEVELS, "xhigh"],
    rulings: {
      ...openRouterRulings(spec),
      ...(spec.has(nested) && {
        ...each(["minimal", "low", "medium", "high"], nested, "high"),
        xhigh: [nested, "xhigh"],
      }),
    },
  };

  return [
    deepSeek,
    { model: "openrouter/qwen/qwen3-max", levels: BASE_LEVELS, rulings: openRouterRulings(spec) },
    {
      model: "openrouter/openrouter/hunter-alpha",
      levels: BASE_LEVELS,
      rulings: each(BASE_LEVELS, "openrouter.hunter-alpha", "nothing"),
    },
  ];
}

function customRows(spec: Spec): Row[] {
  const toXHigh: ThinkingLevel[] = [...BASE_LEVELS, "xhigh"];
  const formatRulings: Record<string, Row["rulings"]> = {
    "openrouter-format": openRouterRulings(spec),
    "deepseek-v4-flash": each(["minimal", "low", "medium", "high"], "compat.relayed-switch", "high"),
  };
  const formats = Object.keys(FORMATS).map((id): Row => ({
    model: `custom/${id}`,
    levels: BASE_LEVELS,
    rulings: formatRulings[id] ?? {},
  }));

  return [
    { model: "custom/basic", levels: BASE_LEVELS, rulings: minimalRuling(spec) },
    {
      model: "custom/graded",
      levels: toXHigh,
      rulings: { minimal: ["compat.effort", "low"], xhigh: ["compat.xhigh", "xhigh"] },
    },
    ...only(spec.has("compat.thinking-format"), ...formats),
  ];
}

/** The models that a host knows only from its config. */
export function declaredRows(spec: Spec): Row[] {
  const config = configFor(spec);

  return [
    ...[...ollamaRows(spec), ...openRouterRows(spec)].map((row) => ({ ...row, declared: { config } })),
    ...customRows(spec).map((row) => ({ ...row, declared: { config, required: true } })),
  ];
}
