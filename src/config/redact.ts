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

/** Not `URL`: templates have hosts such as `<resource>.example.com`, which it refuses. */
function publicUrl(url: string): string {
  const [, scheme = "", rest = ""] = /^(https?:\/\/)?(.*)$/is.exec(url.trim())!;
  const [host, ...segments] = rest
    .slice(rest.replace(/[?#].*/s, "").lastIndexOf("@") + 1)
    .replace(/[?#].*/s, "")
    .split("/");
  return [scheme + host, ...segments.map((segment) => (API_SEGMENT.test(segment) ? segment : REDACTED))].join(
    "/",
  );
}

/** Base URLs and `extra_body` end up in printed requests, and both can hold credentials. */
export function redact(text: string, path: Path): string {
  if (path.includes("extra_body") || path.includes("extraBody"))
    return WIRE_WORDS.has(text) ? text : REDACTED;
  return path.at(-1) === "baseUrl" ? publicUrl(text) : text;
}
