import { writeStdout } from "../files/standard-streams.js";
import { printable } from "../text/printable.js";

/** JSON leaves some control characters as they are. Escaped, they and `##[` are harmless in a terminal or a CI log. */
export function jsonText(value: unknown): string {
  return `${printable(JSON.stringify(value, undefined, 2)).replaceAll("##[", "##\\u005b")}\n`;
}

export function printJson(value: unknown): void {
  writeStdout(jsonText(value));
}
