import { canonicalId, claudeName } from "./claude-family.js";
import { claudeFields } from "./claude-fields.js";
import { claudeProfile } from "./claude.js";
import { serviceTierOf } from "./params.js";
import { fields, routeTo, type Call, type Provider, type WireField } from "./provider.js";

const BASE_URL = "https://api.anthropic.com";

function fastFields({ model, spec, auth, fast, fastIsSet }: Call): WireField[] {
  const neither = { service_tier: undefined, speed: undefined };
  const isDirect =
    model.provider === "anthropic" &&
    (model.baseUrl === undefined || URL.parse(model.baseUrl)?.origin === BASE_URL);
  if (!isDirect) return fields("fast.proxy", neither);
  if (auth === "oauth" && spec.has("fast.oauth-none")) return fields("fast.oauth-none", neither);

  const explicitTier = serviceTierOf(model.params);
  if (explicitTier === "auto" || explicitTier === "standard_only") {
    return fields("fast.explicit-tier", { service_tier: explicitTier });
  }
  if (spec.has("fast.anthropic-speed")) {
    const name = claudeName(model.id);
    if (name === "sonnet-5") return fields("fast.anthropic-speed", neither);
    if (name.startsWith("opus-5") || name === "opus-4-8") {
      return fields("fast.anthropic-speed", { ...neither, speed: fast ? "fast" : undefined });
    }
  }
  if (!fastIsSet && !spec.has("fast.anthropic-unset")) return [];
  const tierRule = auth === "oauth" ? "fast.oauth-tier" : "fast.anthropic-tier";
  return fields(fastIsSet ? tierRule : "fast.anthropic-unset", {
    service_tier: fast ? "auto" : "standard_only",
  });
}

/** Anthropic's own API, and any custom provider that speaks `anthropic-messages`. */
export const anthropic: Provider = {
  profile: (model, spec) => claudeProfile(canonicalId(model, model.rowParams), spec),
  route: routeTo("anthropic-messages", BASE_URL),
  thinkingFields: claudeFields,
  fastFields,
};
