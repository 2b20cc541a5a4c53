import type { JsonObject } from "../../json.js";
import { hasTrait } from "../../spec/traits.js";
import type { ModelSetup } from "./model-setup.js";
import type { Recording } from "./recording.js";

export const API_OF: Partial<Record<Recording["format"], string>> = {
  "anthropic-messages": "anthropic-messages",
  "chat-completions": "openai-completions",
  "openai-responses": "openai-responses",
  gemini: "google-generative-ai",
  ollama: "ollama",
};

/** The base URL that a config would give for a recording's route. */
export function baseUrlOf({ url }: Recording): string {
  return url.replace(/\/(?:v1\/messages|chat\/completions|responses|api\/chat|models\/[^/]+)$/, "");
}

function isOnRoute({ api, baseUrl }: JsonObject, recording: Recording): boolean {
  const hasUrl = typeof baseUrl !== "string" || baseUrl.replace(/\/$/, "") === baseUrlOf(recording);

  return hasUrl && (api === undefined || api === API_OF[recording.format]);
}

/** A budget is cut to fit a row's own limits. */
function hasBudget({ format, levels }: Recording): boolean {
  const values = Object.values(levels).flatMap(({ fields }) => Object.values(fields));

  return format === "anthropic-messages" && values.some((value) => typeof value === "number");
}

/**
 * Whether a config only says again what the provider's own catalog says of a model, as onboarding often leaves it. The
 * recording of the catalog's row then holds for it too.
 */
export function restatesCatalog(release: string, setup: ModelSetup, recording: Recording): boolean {
  const { mode, params, provider, row } = setup;
  const settings = { ...provider, ...row };
  if (mode || params || settings.params || !isOnRoute(settings, recording) || hasBudget(recording))
    return false;
  if (!row) return true;

  const saysMore = row.compat !== undefined || row.thinkingLevelMap !== undefined;
  return hasTrait(release, "catalogFillsRows") && !saysMore && row.reasoning === recording.menu.length > 1;
}
