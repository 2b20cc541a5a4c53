import { isObject, type JsonObject } from "../json.js";
import { fields, overlaid, type WireField, type WireFormatName } from "./provider.js";
import { CHAT_THINKING_KEYS } from "./sent-fields.js";

const TEMPLATE = "chat_template_kwargs";

/** The keys of `extra_body` that bear on thinking or speed. Others may hold secrets, and are never copied. */
export const PINNABLE = [...CHAT_THINKING_KEYS, "service_tier", "tool_choice"];

/** These providers also read `params.thinking` as they build a request, whatever the level. */
export const READS_THINKING = /^(?:kimi|moonshot|ollama)/;

/** The param that is merged into a request's body. It has two spellings. */
export function extraBodyOf(params: JsonObject): unknown {
  return params.extra_body ?? params.extraBody;
}

/** The tier that the config names, in either spelling. */
export function serviceTierOf(params: JsonObject): unknown {
  return params.serviceTier ?? params.service_tier;
}

/** `params.chat_template_kwargs` is merged into the arguments that the level decided. */
function templateFields(decided: WireField[], params: JsonObject): WireField[] {
  const configured = params[TEMPLATE] ?? params.chatTemplateKwargs;
  if (!isObject(configured) || Object.keys(configured).length === 0) return [];

  const own = decided
    .filter(({ path }) => path.startsWith(`${TEMPLATE}.`))
    .map(({ path, value }) => [path.slice(TEMPLATE.length + 1), value]);
  return fields("compat.template-params", { [TEMPLATE]: { ...Object.fromEntries(own), ...configured } });
}

/** `params.extra_body` replaces a request's own fields. */
function pinnedFields(decided: WireField[], params: JsonObject): WireField[] {
  const extraBody = extraBodyOf(params);
  if (!isObject(extraBody)) return [];

  // A provider corrects the tool choice after `extra_body` has been applied.
  const corrected = decided.some(({ path }) => path === "tool_choice") ? ["tool_choice"] : [];
  const keys = PINNABLE.filter((key) => Object.hasOwn(extraBody, key) && !corrected.includes(key));
  return fields("compat.extra-body", Object.fromEntries(keys.map((key) => [key, extraBody[key]])));
}

/** The fields that a level decided, after the params that change a chat request at every level. */
export function withParams(decided: WireField[], format: WireFormatName, params: JsonObject): WireField[] {
  if (format !== "chat-completions") return decided;

  return overlaid(overlaid(decided, templateFields(decided, params)), pinnedFields(decided, params));
}
