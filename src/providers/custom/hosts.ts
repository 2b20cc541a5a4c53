import type { Model } from "../../models/model.js";
import type { Spec } from "../../spec/revisions.js";
import { hasTrait } from "../../spec/traits.js";

function hostOf({ baseUrl = "" }: Model): string {
  return URL.parse(baseUrl)?.hostname ?? "";
}

/** OpenAI's own hosts and Azure OpenAI, which are known to take an effort. */
export function isOpenAiHost(model: Model): boolean {
  return /(?:^|\.)api\.openai\.com$|^chatgpt\.com$|\.openai\.azure\.com$/.test(hostOf(model));
}

/** Whether a chat row at this host gets an effort without saying that it takes one. */
export function hostTakesEffort(model: Model, { release }: Spec): boolean {
  return (
    isOpenAiHost(model) && (hasTrait(release, "knowsAzureHost") || !hostOf(model).endsWith(".azure.com"))
  );
}

/** The hosts at which some GPT models refuse an effort beside tools. */
export function servesGpt(model: Model): boolean {
  return isOpenAiHost(model) || /\.(?:services\.ai|cognitiveservices)\.azure\.com$/.test(hostOf(model));
}

/** The `compat.thinkingFormat` that a host implies. DeepSeek's is left out, because it changes no request. */
export function hostFormat(model: Model, { release }: Spec): string | undefined {
  const host = hostOf(model);

  if (host === "api.z.ai") return "zai";
  if (/^api\.together\.(?:ai|xyz)$/.test(host) && hasTrait(release, "knowsTogetherHost")) return "together";
  return /(?:^|\.)openrouter\.ai$/.test(host) || model.provider === "openrouter" ? "openrouter" : undefined;
}

/** Azure OpenAI, where a plugin's wrapper takes the place of the one that adds DeepSeek's switch. */
export function dropsSwitch(model: Model, { release }: Spec): boolean {
  return hostOf(model).endsWith(".openai.azure.com") && hasTrait(release, "azureBarsSwitch");
}

/** The format that decides whether DeepSeek gets its switch. Z.AI's Chinese host counts for this alone. */
export function switchFormat(model: Model, spec: Spec): string | undefined {
  const isZai = hostOf(model) === "open.bigmodel.cn" && hasTrait(spec.release, "bigModelBarsSwitch");

  return isZai ? "zai" : hostFormat(model, spec);
}
