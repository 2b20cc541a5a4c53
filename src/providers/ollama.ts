import { isObject } from "../json.js";
import type { Model } from "../models/model.js";
import { generic, openAiFields } from "./generic.js";
import { fields, levels, overlaid, routeTo, type Call, type Provider, type WireField } from "./provider.js";

const THINK_VALUES = new Map<unknown, boolean | string>([
  [true, true],
  [false, false],
  ["off", false],
  ["minimal", "low"],
  ["low", "low"],
  ["medium", "medium"],
  ...["high", "xhigh", "adaptive"].map((level): [string, string] => [level, "high"]),
]);

function takesMax({ provider, id }: Model): boolean {
  return provider === "ollama-cloud" && /^(glm-5\.2|deepseek-v4-(flash|pro))([:-]cloud)?$/i.test(id);
}

/** The field for a level, or for a param that is written like one. */
function thinkField({ model, spec }: Call, wanted: unknown): WireField[] {
  if (wanted === "max" || wanted === "ultra") {
    return spec.has("ollama.cloud-max") && takesMax(model)
      ? fields("ollama.cloud-max", { think: "max" })
      : fields("ollama.max-high", { think: "high" });
  }
  if (wanted === "off") return fields("ollama.off", { think: false });

  return THINK_VALUES.has(wanted) ? fields("ollama.levels", { think: THINK_VALUES.get(wanted) }) : [];
}

/** The model's own `think` or `thinking` param holds while the level is off. */
function nativeFields(call: Call): WireField[] {
  const { model, level } = call;
  const [configured] = thinkField(call, model.ownParams.think ?? model.ownParams.thinking);
  if (level !== "off" || !configured) return thinkField(call, level);

  return fields("ollama.params", {
    think: configured.value && model.reasoning === false ? undefined : configured.value,
  });
}

/** Kimi on Ollama's cloud also gets Moonshot's switch, on which the `thinking` param has the last word. */
function kimiSwitch({ model, level }: Call): WireField[] {
  if (model.provider !== "ollama" || !/^([^/]*\/)?kimi-k.*:cloud/i.test(model.id)) return [];

  const { thinking } = model.params;
  const word = String(isObject(thinking) ? thinking.type : thinking);
  const isOn =
    /^(enabled?|on|true)$/i.test(word) || (level !== "off" && !/^(disabled?|off|false)$/i.test(word));
  return fields("ollama.kimi", { "thinking.type": isOn ? "enabled" : "disabled" });
}

/** A row that names no API is on chat completions, as on any provider. */
const isNative = ({ api, rowPath }: Model): boolean => (api ? api === "ollama" : !rowPath);

/** Ollama's plugin, on Ollama's own API or on one of OpenAI's. */
export const ollama: Provider = {
  profile: (model) =>
    model.reasoning === false
      ? { rule: "ollama.off", levels: levels("off") }
      : {
          rule: "ollama.levels",
          levels: levels("off", "low", "medium", "high", "max"),
          defaultLevel: "off",
          defaultRule: "ollama.off",
        },
  route(model, auth) {
    const ownHost = model.provider === "ollama-cloud" ? "https://ollama.com" : "http://127.0.0.1:11434";

    return isNative(model) ? routeTo("ollama", ownHost)(model, auth) : generic.route(model, auth);
  },
  thinkingFields: (call) =>
    overlaid(isNative(call.model) ? nativeFields(call) : openAiFields(call), kimiSwitch(call)),
};
