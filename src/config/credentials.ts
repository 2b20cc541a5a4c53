import { isObject, type Path } from "../json.js";

/** How the keys of the best-known vendors begin. */
const VENDOR_KEY =
  /(?<![A-Za-z\d])(?:(?:[spr]k|nvapi|pplx)-|(?:sk|gsk|ghp|gho|ghu|hf|github_pat)_|AIza)[\w-]{16,}/g;

/** A long run of letters and digits with nothing to part it into words, as no name has. */
const RANDOM_RUN = /(?<![A-Za-z\d])(?=[A-Za-z]*\d)[A-Za-z\d]{24}/;

const CREDENTIAL_NAME =
  /(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|(?:^|_)(?:PASS|PAT|AUTH))S?(?:_?\d+)?$/i;

export const REDACTED = "redacted";

export function withoutVendorKeys(text: string): string {
  return text.replace(VENDOR_KEY, REDACTED);
}

/** Whether a single word has the look of a key or a token. */
export function looksLikeKey(word: string): boolean {
  return withoutVendorKeys(word) !== word || RANDOM_RUN.test(word);
}

/** For the name of a variable or of a config key. */
export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name);
}

export function isCredentialPath(path: Path): boolean {
  return path.at(-2) === "headers" || isCredentialName(String(path.at(-1)));
}

/** Every text that a config has where a credential goes, as written. */
export function* credentialsIn(value: unknown, path: Path = []): Generator<string> {
  if (typeof value === "string" && isCredentialPath(path)) yield value;
  if (!isObject(value) && !Array.isArray(value)) return;

  for (const [key, item] of Object.entries(value)) yield* credentialsIn(item, [...path.slice(-1), key]);
}
