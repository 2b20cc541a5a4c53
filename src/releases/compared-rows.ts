import { hostVariableOf } from "../config/redact.js";
import { listAt, objectAt, stringAt } from "../json.js";
import type { Model } from "../models/model.js";
import { PROVIDER_IDS } from "../models/provider-ids.js";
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

/**
 * A row that names Ollama's API under a custom provider that does not. From 2026.8 it makes no request, and before that it
 * goes to the host of whichever Ollama provider ran first.
 */
function isOllamaInDoubt({ config, model: { api, provider, providerPath } }: Context): boolean {
  return (
    api === "ollama" && !provider.startsWith("ollama") && stringAt(config, [...providerPath, "api"]) !== api
  );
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
  if (isOllamaInDoubt(context) || hasLmStudioSwitch(context)) return false;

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
