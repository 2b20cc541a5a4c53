import { existsSync } from "node:fs";

const REDACTED = "redacted";

/** A word of a shell command, with any quoted parts. */
const WORD = /(?:[^\s"'\\;&|]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+/gs;

const SECRET_NAME =
  /key|token(?!s)|secret|pass|pwd|credential|auth|cookie|bearer|(?:^|[_-])(?:pat|dsn|pin)(?:$|[_-])/i;

/** A known prefix, a long run of letters and digits, a UUID, or a URL with a user or a query. */
const SECRET_SHAPE =
  /\b(?:sk|ghp|gho|github_pat|glpat|xox\w|npm|hf)[-_][\w-]{8}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20}|[\da-f]{8}(?:-[\da-f]{4}){3}|:\/\/[^/]*@|:\/\/.*\?|\bBearer \S/i;

/** A path, or a setting such as `strict`, `3` or `openai/gpt-5.5`. */
const isPlain = (value: string): boolean =>
  /^[.~]*\//.test(value) ||
  value.split(/[-_./:,$ ]/).every((part) => /^(?:[a-z]{0,16}\d{0,2}|\d{1,5}[a-z]?)$/i.test(part));

const unquoted = (word: string): string => word.replace(/["']/g, "");

/** `name` is the variable or option that the value is given to. */
export function isSecret(value: string, name = ""): boolean {
  const isReference = /^\$\{?\w+\}?$/.test(value);
  if (value === "" || isReference || existsSync(value)) return false;
  const isVariable = /^\w+$/.test(name);
  return SECRET_NAME.test(name) || SECRET_SHAPE.test(value) || (isVariable && !isPlain(value));
}

function redact(command: string, onSecret: (secret: string) => void): string {
  let option: string | undefined;
  return command.replace(WORD, (word) => {
    const earlier = option;
    option = /^--?[\w-]+$/.test(word) ? word : undefined;
    if (option) return word;

    // A quoted command, as after `sh -c`, has words of its own.
    const [, quote, inner] = /^(["'])(.*\s.*)\1$/s.exec(word) ?? [];
    if (inner?.includes("=") && !SECRET_NAME.test(earlier ?? ""))
      return quote + redact(inner, onSecret) + quote;

    const [, lead = "", name = earlier, value = word] = /^(([\w-]+)=)(.*)$/s.exec(word) ?? [];
    if (!isSecret(unquoted(value), name)) return word;
    onSecret(unquoted(value));
    return lead + REDACTED;
  });
}

/** A target's name as it may be printed. What looks like a credential in an `exec:` command is replaced. */
export function withoutSecrets(target: string): string {
  return target.startsWith("exec:") ? `exec:${redact(target.slice("exec:".length), () => {})}` : target;
}

/** The values in a command that `withoutSecrets` replaces. */
export function secretsIn(command: string): string[] {
  const secrets: string[] = [];
  redact(command, (secret) => secrets.push(secret));
  return secrets;
}

/** Shorter values turn up in any text by chance. */
const SHORTEST_SECRET = 4;

/** A text with each of these values replaced. */
export function masked(text: string, secrets: readonly string[]): string {
  return secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text);
}
