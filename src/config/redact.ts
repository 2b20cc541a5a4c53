import type { Path } from "../json.js";
import { THINKING_LEVELS } from "../spec/levels.js";
import { isCredentialPath, looksLikeKey, REDACTED, withoutVendorKeys } from "./credentials.js";

/** Path segments that name an API. Any other may be an account id or a token. */
const API_SEGMENT =
  /^(?:|v\d{1,2}(?:alpha|beta)?\d?|api|apps|anthropic|backend-api|chat|codex|coding|compat|compatible-mode|completions|google|inference|mlflow|ollama|openai|paas|proxy|responses|serving-endpoints)$/;

const WIRE_WORDS = new Set<string>([
  ...THINKING_LEVELS,
  ..."none enabled disabled true false auto any required function tool all concise detailed".split(" "),
  ..."default flex scale priority standard_only fast ultrafast".split(" "),
]);

/** What the keys inside a request's thinking fields are made of, as in `budget_tokens` and `enable_thinking`. */
const KEY_WORDS = new Set(
  `budget clear content display effort enable enabled exclude force function generate history include keep level
  low max mode name nonempty preserve reasoning summary think thinking thoughts token tokens truncate type`.split(
    /\s+/,
  ),
);

/** Params that are read as a directive's value and never sent. `validate` needs a wrong one as it is written. */
export const SETTING_PARAMS = ["thinking", "fastMode", "fast_mode"];

/** The param that names the model behind a row. */
const MODEL_PARAM = "canonicalModelId";

/** How the session of a hook begins that takes the settings of `hooks.gmail`. */
export const GMAIL_SESSION = "hook:gmail:";

/** Whether a text is one that providers take in a thinking or speed field, or what is left of any other. */
export function isWireWord(text: string): boolean {
  return text === REDACTED || WIRE_WORDS.has(text);
}

/** Not `URL`: templates have hosts such as `<resource>.example.com`, which it refuses. */
const URL_PARTS = /^(https?:\/\/)(?:[^/?#]*@)?([^/?#]*)([^?#]*)(.*)$/is;

/** A name or an IPv6 address, and a port. Whatever else stands before the path is not part of the host. */
const HOST_AND_PORT = /^(\[[\da-f:.]+\]|[\w.<>${}\u00a0-\uffff-]+)(:(?:\d{1,5}|\$\{\w+\})(?!\w))?/i;

/** The variable that stands for a URL's whole host, so that nothing says where its requests go. */
export function hostVariableOf(url: unknown): string | undefined {
  if (typeof url !== "string") return undefined;

  return /^(?:https?:\/\/)?\$\{([A-Z_][A-Z\d_]*)\}(?:[:/]|$)/.exec(url.trim())?.[1];
}

function publicUrl(url: string): string {
  const variable = hostVariableOf(url);
  if (variable) return `\${${variable}}`;

  const [, scheme, authority = "", path = "", rest = ""] = URL_PARTS.exec(url.trim()) ?? [];
  const [, host, port = ""] = HOST_AND_PORT.exec(authority) ?? [];

  // An `@` further on means that what looks like the host may be part of a password.
  if (!host || (path + rest).includes("@")) return `https://${REDACTED}.invalid`;

  const labels = host.split(".").map((label) => (looksLikeKey(label) ? REDACTED : label));
  const segments = path.split("/").map((segment) => (API_SEGMENT.test(segment) ? segment : REDACTED));
  return scheme + labels.join(".") + port + segments.join("/");
}

/** Maps whose keys the user chooses, so that `params` there is only a name. */
const NAMED_BY_USER = ["entries", "providers"];

/** The keys after the first `params`. Undefined for a path that has none. */
function withinParams(path: Path): Path | undefined {
  const position = path.findIndex(
    (key, index) => key === "params" && !NAMED_BY_USER.includes(String(path[index - 1])),
  );

  return position < 0 ? undefined : path.slice(position + 1);
}

function isModelName(path: Path): boolean {
  const [parent, key] = [path.at(-2), path.at(-1)];

  return key === "model" || key === MODEL_PARAM || parent === "model" || parent === "fallbacks";
}

/** A text of the config, less anything that may be a credential. Names, URLs and params all end up in answers. */
export function redact(text: string, path: Path): string {
  if (path.at(-1) === "sessionKey" && text.startsWith(GMAIL_SESSION)) return GMAIL_SESSION + REDACTED;
  if (isCredentialPath(path)) return REDACTED;
  if (path.at(-1) === "baseUrl") return publicUrl(text);

  const param = withinParams(path);
  const isWritten = param?.length === 1 && [...SETTING_PARAMS, MODEL_PARAM].includes(String(param[0]));
  if (param && !isWritten) return isWireWord(text) ? text : REDACTED;

  // After a provider, a long id may well be a model's own, such as a deployment's.
  if (isModelName(path) && !text.includes("/") && looksLikeKey(text)) return REDACTED;
  return withoutVendorKeys(text);
}

/** Whether a path ends in a key that is not known and would be printed, inside a field of `extra_body`. */
export function endsInPrivateKey(path: Path): boolean {
  const [param, , ...inner] = withinParams(path) ?? [];
  const key = inner.at(-1);
  if (typeof key !== "string" || (param !== "extra_body" && param !== "extraBody")) return false;

  return !key.split(/_|(?=[A-Z])/).every((word) => KEY_WORDS.has(word.toLowerCase()));
}
