import { existsSync, readFileSync } from "node:fs";
import JSON5 from "json5";
import { hasComments, outlineOf, type Outline } from "../../src/json5/outline.js";
import { json5Text } from "../files/json5-text.js";
import { writeOutput } from "../files/output-file.js";
import { BASELINE_VERSION } from "./baseline-schema.js";

/** What to take out of one of a baseline's lists, and what to put at its end. */
export interface ListEdit<Item> {
  remove(item: Item): boolean;
  add: readonly (object | string)[];
  /** How to lay out an item. Default: a line for each value. */
  textOf?: (item: object | string) => string;
}

export interface BaselineEdit {
  /** The target is recorded only in a new file. The plugins replace any others, because `checked` needs them. */
  header: { target?: string; plugins?: string[] };
  deviations: ListEdit<{ id: string }>;
  checked?: ListEdit<{ fixtures?: string[] }>;
  expected?: ListEdit<{ model: string; level: string }>;
}

/** The comma after a value, with any comments before it in the first group. */
const COMMA = /^((?:\s|\/\/.*(?:[\n\r]|$)|\/\*(?:(?!\*\/)[^])*\*\/)*),/;

const itemsOf = ({ children }: Outline): Outline[] => [...(children?.values() ?? [])];
const listIn = (text: string, key: string): Outline | undefined => outlineOf(text).children?.get(key);

function withoutItems<Item>(text: string, list: Outline, remove: (item: Item) => boolean): string {
  const pieces = [text.slice(0, list.start + 1)];
  let from = list.start + 1;
  let afterRemoved = false;
  const keepUpTo = (to?: number): string => {
    const gap = text.slice(from, to);
    return afterRemoved ? gap.replace(COMMA, "$1") : gap;
  };
  for (const { start, end } of itemsOf(list)) {
    const gap = keepUpTo(start);
    const source = text.slice(start, end);
    afterRemoved = remove(JSON5.parse(source));
    // The line break stays after a line comment, which would otherwise swallow what follows.
    pieces.push(afterRemoved ? (gap.includes("//") ? gap.trimEnd() + "\n" : gap.trimEnd()) : gap + source);
    from = end;
  }
  return pieces.join("") + keepUpTo(list.end) + text.slice(list.end);
}

/** Puts lines before the closing bracket of a list or object. */
function append(text: string, parent: Outline, lines: string, indent: string): string {
  const close = parent.end - 1;
  const last = itemsOf(parent).at(-1);
  const from = last?.end ?? close;
  const gap = text.slice(from, close);
  const head = text.slice(0, from) + (last && !COMMA.test(gap) ? "," : "") + gap;
  const indented = lines.split("\n").map((line) => `${indent}  ${line}`);
  return [head.trimEnd(), ...indented, indent + text.slice(close)].join("\n");
}

function editList<Item>(text: string, key: string, edit: ListEdit<Item> | undefined): string {
  if (!edit) return text;
  const { add, textOf = json5Text } = edit;
  const list = listIn(text, key);
  const kept = list ? withoutItems(text, list, (item: Item) => edit.remove(item)) : text;
  if (add.length === 0) return kept;

  const withList = list ? kept : append(kept, outlineOf(kept), `${key}: [],`, "");
  return append(withList, listIn(withList, key)!, add.map((item) => `${textOf(item)},`).join("\n"), "  ");
}

function pluginsEdit(text: string, plugins: readonly string[]): ListEdit<string> {
  const { plugins: recorded = [] } = JSON5.parse<{ plugins?: string[] }>(text);
  return {
    remove: (plugin) => !plugins.includes(plugin),
    add: plugins.filter((plugin) => !recorded.includes(plugin)),
  };
}

/** Edits a baseline's text in place, so that its comments, layout and line ends stay. */
export function editBaseline(file: string, { header, deviations, checked, expected }: BaselineEdit): void {
  const before = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : undefined;
  let text = before ?? `${json5Text({ version: BASELINE_VERSION, ...header, deviations: [] })}\n`;
  text = editList(text, "plugins", header.plugins && pluginsEdit(text, header.plugins));
  text = editList(text, "deviations", deviations);
  text = editList(text, "checked", checked);
  text = editList(text, "expected", expected);
  if (text === before) return;

  if (/\.json$/i.test(file) && !hasComments(text))
    text = `${JSON.stringify(JSON5.parse(text), undefined, 2)}\n`;
  writeOutput(file, before?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text);
}
