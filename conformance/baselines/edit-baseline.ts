import { existsSync, readFileSync } from "node:fs";
import { parse, type ArrayNode, type ObjectNode, type ValueNode } from "@humanwhocodes/momoa";
import JSON5 from "json5";
import { writeOutput } from "../files/output-file.js";
import { BASELINE_VERSION } from "./baseline-schema.js";

/** What to take out of one of a baseline's lists, and what to put at its end. */
export interface ListEdit<Item> {
  remove(item: Item): boolean;
  add: readonly object[];
}

export interface BaselineEdit {
  /** Recorded in a file that does not exist yet. */
  header: { target?: string; plugins?: string[] };
  deviations: ListEdit<{ id: string }>;
  expected?: ListEdit<{ model: string; level: string }>;
}

const rootOf = (text: string): ObjectNode => parse(text, { mode: "json5" }).body as ObjectNode;
const startOf = ({ loc }: ValueNode): number => loc.start.offset;
const endOf = ({ loc }: ValueNode): number => loc.end.offset;

/** The comma after a value, with any comments before it in the first group. */
const COMMA = /^((?:\s|\/\/.*(?:[\n\r]|$)|\/\*(?:(?!\*\/)[^])*\*\/)*),/;

function listIn(text: string, key: string): ArrayNode | undefined {
  const member = rootOf(text).members.findLast(
    ({ name }) => (name.type === "String" ? name.value : name.name) === key,
  );
  return member?.value as ArrayNode | undefined;
}

function withoutItems<Item>(text: string, list: ArrayNode, remove: (item: Item) => boolean): string {
  const pieces = [text.slice(0, startOf(list) + 1)];
  let from = startOf(list) + 1;
  let afterRemoved = false;
  const keepUpTo = (to?: number): string => {
    const gap = text.slice(from, to);
    return afterRemoved ? gap.replace(COMMA, "$1") : gap;
  };
  for (const { value } of list.elements) {
    const gap = keepUpTo(startOf(value));
    const source = text.slice(startOf(value), endOf(value));
    afterRemoved = remove(JSON5.parse(source));
    // The line break stays after a line comment, which would otherwise swallow what follows.
    pieces.push(afterRemoved ? (gap.includes("//") ? gap.trimEnd() + "\n" : gap.trimEnd()) : gap + source);
    from = endOf(value);
  }
  return pieces.join("") + keepUpTo(endOf(list)) + text.slice(endOf(list));
}

/** Puts lines before the closing bracket of a list or object. */
function append(text: string, parent: ArrayNode | ObjectNode, lines: string, indent: string): string {
  const close = endOf(parent) - 1;
  const last = (parent.type === "Array" ? parent.elements : parent.members).at(-1)?.value;
  const from = last ? endOf(last) : close;
  const gap = text.slice(from, close);
  const head = text.slice(0, from) + (last && !COMMA.test(gap) ? "," : "") + gap;
  return `${head.trimEnd()}\n${lines.replace(/^/gm, `${indent}  `)}\n${indent}${text.slice(close)}`;
}

function editList<Item>(text: string, key: string, edit: ListEdit<Item>): string {
  const list = listIn(text, key);
  const kept = list ? withoutItems(text, list, (item: Item) => edit.remove(item)) : text;
  if (edit.add.length === 0) return kept;
  const withList = list ? kept : append(kept, rootOf(kept), `${key}: [],`, "");
  const lines = edit.add.map((item) => `${JSON5.stringify(item, { space: 2, quote: '"' })},`).join("\n");
  return append(withList, listIn(withList, key)!, lines, "  ");
}

/** Edits a baseline's text in place, so that its comments and layout stay. */
export function editBaseline(file: string, { header, deviations, expected }: BaselineEdit): void {
  const before = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : undefined;
  let text =
    before ??
    `${JSON5.stringify({ version: BASELINE_VERSION, ...header, deviations: [] }, { space: 2, quote: '"' })}\n`;
  text = editList(text, "deviations", deviations);
  if (expected) text = editList(text, "expected", expected);
  if (text === before) return;
  const isPlainJson = /\.json$/i.test(file) && !hasComments(text);
  writeOutput(file, isPlainJson ? `${JSON.stringify(JSON5.parse(text), undefined, 2)}\n` : text);
}

function hasComments(text: string): boolean {
  return parse(text, { mode: "json5", tokens: true }).tokens!.some(({ type }) => type.endsWith("Comment"));
}
