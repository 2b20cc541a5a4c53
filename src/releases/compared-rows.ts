import { hostVariableOf } from "../config/redact.js";
import { listAt, objectAt, stringAt } from "../json.js";
import type { Model } from "../models/model.js";
import { PROVIDER_IDS } from "../models/provider-ids.js";
import { hostOf } from "../providers/custom/hosts.js";
import { hasSwitch } from "../providers/custom/relayed-switch.js";
import type { Context } from "../resolver/context.js";
import { hasTrait } from "../spec/traits.js";
import type { InstalledPlugin } from "./recordings/installed-plugins.js";
import { providerFacts, recordedModels } from "./recordings/shipped.js";

/** The providers with a plugin whose rows `npm run differential` generates. */
const GENERATED =
  "anthropic google litellm lmstudio minimax ollama ollama-cloud openai openrouter sglang vllm".split(" ");

/**
 * Where a provider's catalog is recorded, a model outside it is one that the release may not have. Where it is not, only
 * a bundled provider has been played.
 */
function mayBeInCatalog({ provider, id }: Model, release: string): boolean {
  const recorded = recordedModels(release, provider);
  if (recorded.length > 0) return recorded.some((model) => model.id === id);

  return providerFacts(release, provider)?.package === undefined;
}

function hasPlugin({ provider }: Model, release: string, installed: readonly InstalledPlugin[]): boolean {
  const facts = providerFacts(release, provider);
  const isBundled = facts !== undefined && facts.package === undefined;

  return isBundled || installed.some(({ providers }) => providers.includes(provider));
}

/** Ollama's transport goes by its provider's settings, and releases differ on a row that overrules them. */
function isOllamaAtOdds({ config, model }: Context): boolean {
  const shared = (key: string): string | undefined => stringAt(config, [...model.providerPath, key]);

  return model.api === "ollama" && (shared("api") !== model.api || shared("baseUrl") !== model.baseUrl);
}

/** At these hosts some releases leave DeepSeek's switch out, by way of a plugin that the row does not name. */
const SWITCH_IN_DOUBT = /\.openai\.azure\.com$|^open\.bigmodel\.cn$/;

function isSwitchInDoubt(context: Context): boolean {
  const { model } = context;

  return !PROVIDER_IDS.includes(model.provider) && hasSwitch(context) && SWITCH_IN_DOUBT.test(hostOf(model));
}

/** LM Studio's plugin rewrites a row that has its words `on` and `off`, but only some of the release reads the result. */
function hasLmStudioSwitch({ model: { provider, compat }, spec }: Context): boolean {
  const mapped = Object.values(objectAt(compat, ["reasoningEffortMap"]));
  const hasWords =
    listAt(compat, ["supportedReasoningEfforts"]).includes("on") ||
    mapped.some((word) => word === "on" || word === "off");

  return provider === "lmstudio" && hasWords && hasTrait(spec.release, "lmStudioRewritesRows");
}

function wasRowCompared(context: Context, installed: readonly InstalledPlugin[]): boolean {
  const { model, spec } = context;
  if (isOllamaAtOdds(context)) return false;
  if (isSwitchInDoubt(context) || hasLmStudioSwitch(context)) return false;

  const leansOnCatalog = model.reasoning === undefined || model.maxTokens === undefined;
  if (/^(?:anthropic|ollama-cloud)$/.test(model.provider) && leansOnCatalog)
    return mayBeInCatalog(model, spec.release);
  if (/^(?:google|openai)$/.test(model.provider) && model.reasoning === undefined)
    return mayBeInCatalog(model, spec.release);
  if (GENERATED.includes(model.provider)) return true;
  if (!PROVIDER_IDS.includes(model.provider)) return !hasPlugin(model, spec.release, installed);

  // The rules for these were compared on the plugin's own rows, which have no settings of the user's.
  return !model.hasLevelMap && Object.keys(model.compat).length === 0 && mayBeInCatalog(model, spec.release);
}

/** Whether the rules were compared with the context's release on models of this kind. */
export function wasCompared(context: Context, installed: readonly InstalledPlugin[]): boolean {
  const { model, policy, spec } = context;
  if (policy.rule === "compat.assumed" || hostVariableOf(model.baseUrl)) return false;
  if (policy.rule.startsWith("profile.")) return true;

  return model.rowPath ? wasRowCompared(context, installed) : mayBeInCatalog(model, spec.release);
}
