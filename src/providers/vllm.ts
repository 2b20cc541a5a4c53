import type { Model } from "../models/model.js";
import { QWEN_FLAGS } from "./custom/chat.js";
import { passedEffortStep } from "./custom/choose-effort.js";
import { generic, openAiFields } from "./generic.js";
import { BINARY_LEVELS, fields, overlaid, type Call, type Provider, type WireField } from "./provider.js";

const isNemotron = ({ id }: Model): boolean => /\bnemotron-3\b/i.test(id);

const qwenFlagOf = ({ compat }: Model): string | undefined => QWEN_FLAGS.get(compat.thinkingFormat);

function thinkingFields(call: Call): WireField[] {
  const { model, level } = call;
  const flag = qwenFlagOf(model);
  const stopsNemotron = level === "off" && isNemotron(model);
  if (model.api === "openai-responses" || !(flag || stopsNemotron)) return generic.thinkingFields(call);

  const own =
    flag && model.reasoning !== false
      ? fields("vllm.qwen", { [flag]: passedEffortStep(call) !== "off" })
      : openAiFields(call);
  const defaults = fields("vllm.nemotron", {
    "chat_template_kwargs.enable_thinking": false,
    "chat_template_kwargs.force_nonempty_content": true,
  });

  return stopsNemotron ? overlaid(defaults, own) : own;
}

/** A vLLM server. Qwen's and Nemotron's chat templates have a switch and no efforts. */
export const vllm: Provider = {
  ...generic,
  profile(model, spec) {
    const rule = qwenFlagOf(model) ? "vllm.qwen" : isNemotron(model) ? "vllm.nemotron" : undefined;

    return rule && spec.has(rule)
      ? { rule, levels: BINARY_LEVELS, defaultLevel: "off", defaultRule: "vllm.default" }
      : generic.profile(model, spec);
  },
  thinkingFields,
};
