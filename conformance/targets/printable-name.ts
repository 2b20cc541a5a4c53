import { withoutSecrets } from "../text/without-secrets.js";

/** A name that is refused. It may be a command with credentials even if its `exec:` is missing or misspelt. */
export function printableName(name: string): string {
  const kind = /^\w+:/.exec(name)?.[0] ?? "";

  return kind + withoutSecrets(`exec:${name.slice(kind.length)}`).slice("exec:".length);
}
