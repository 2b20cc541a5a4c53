import type { Model } from "../models/model.js";
import { fields, levels, routeTo, type Provider } from "./provider.js";

function takesMax({ provider, id }: Model): boolean {
  return (
    (provider === "ollama-cloud" || /[:-]cloud$/i.test(id)) &&
    /^(glm-5\.2|deepseek-v4(-flash|-pro)?)(:cloud)?$/i.test(id)
  );
}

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
  route: (model, auth) =>
    routeTo("ollama", model.provider === "ollama-cloud" ? "https://ollama.com" : "http://127.0.0.1:11434")(
      model,
      auth,
    ),
  thinkingFields({ model, level, spec }) {
    if (level === "off") return fields("ollama.off", { think: false });
    if (level !== "max") return fields("ollama.levels", { think: level });
    return spec.has("ollama.cloud-max") && takesMax(model)
      ? fields("ollama.cloud-max", { think: "max" })
      : fields("ollama.max-high", { think: "high" });
  },
};
