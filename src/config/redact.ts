import type { Path } from "../json.js";
import { THINKING_LEVELS } from "../spec/levels.js";

const REDACTED = "redacted";

/** Path segments that name an API. Any other may be an account id or a token. */
const API_SEGMENT =
  /^(?:|v\d{1,2}(?:alpha|beta)?\d?|api|apps|anthropic|backend-api|chat|codex|coding|compat|compatible-mode|completions|google|inference|mlflow|ollama|openai|paas|proxy|responses|serving-endpoints)$/;

const WIRE_WORDS = new Set<string>([
  ...THINKING_LEVELS,
  ..."none enabled disabled true false auto any required function tool all concise detailed".split(" "),
  ..."default flex scale priority standard_only".split(" "),
]);

/** Whether a text is one that providers take in a thinking or speed field, or what is left of any other. */
export function isWireWord(text: string): boolean {
  return text === REDACTED || WIRE_WORDS.has(text);
}

/** Not `URL`: templates have hosts such as `<resource>.example.com`, which it refuses. */
const URL_PARTS = /^(https?:\/\/)(?:[^/?#]*@)?([^/?#]*)([^?#]*)(.*)$/is;

function publicUrl(url: string): string {
  const [, scheme, host, path = "", rest = ""] = URL_PARTS.exec(url.trim()) ?? [];
  // An `@` further on means that what looks like the host may be part of a password.
  if (!host || (path + rest).includes("@")) return `https://${REDACTED}.invalid`;
  const segments = path.split("/").map((segment) => (API_SEGMENT.test(segment) ? segment : REDACTED));
  return scheme + host + segments.join("/");
}

/** Base URLs and `extra_body` end up in printed requests, and both can hold credentials. */
export function redact(text: string, path: Path): string {
  if (path.includes("extra_body") || path.includes("extraBody")) return isWireWord(text) ? text : REDACTED;
  return path.at(-1) === "baseUrl" ? publicUrl(text) : text;
}
