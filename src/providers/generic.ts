import { chatFields } from "./custom/chat.js";
import { genericProfile } from "./custom/menu.js";
import { relayedSwitch } from "./custom/relayed-switch.js";
import { responsesFields } from "./custom/responses.js";
import { fields, overlaid, type Call, type Provider, type WireField } from "./provider.js";

/** What the wire format itself sends. A provider's plugin starts from this. */
export function openAiFields(call: Call): WireField[] {
  return call.model.api === "openai-responses" ? responsesFields(call) : chatFields(call);
}

/** With no row, nothing says what the server takes. */
function assumedFields({ model, level }: Call): WireField[] {
  const path = model.api === "openai-responses" ? "reasoning.effort" : "reasoning_effort";

  return fields("compat.assumed", { [path]: level === "off" ? "none" : level === "ultra" ? "max" : level });
}

/** A custom OpenAI-compatible provider, or one that no rule covers. */
export const generic: Provider = {
  profile: genericProfile,
  route: ({ api, baseUrl, provider }) => ({
    format: api === "openai-responses" ? "openai-responses" : "chat-completions",
    baseUrl: baseUrl ?? `https://${encodeURIComponent(provider).replaceAll("%", "")}.invalid/v1`,
  }),
  thinkingFields(call) {
    if (!call.model.rowPath) return assumedFields(call);

    return overlaid(openAiFields(call), call.model.api === "openai-responses" ? [] : relayedSwitch(call));
  },
};
