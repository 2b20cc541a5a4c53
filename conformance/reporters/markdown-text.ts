import { printable } from "../text/printable.js";
import { logSafe } from "./log-safe.js";

/** Someone's text as inline Markdown, also in a table. Escaping `@`, `#`, `:` and `www.` prevents links and emoji. */
export function inline(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>&|~$!#@:]|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&")
    .replace(/\s+/g, " ");
}

/** Someone's text in a fence that it cannot close. */
export function fenced(text: string, language = "text"): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${logSafe(printable(text))}\n${fence}`;
}

/** Cells are Markdown already. A table without rows is empty. */
export function table(heads: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return "";
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
