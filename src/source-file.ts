import { parse, type MemberNode, type ObjectNode, type ValueNode } from "@humanwhocodes/momoa";
import JSON5 from "json5";
import { InputError, messageOf } from "./errors.js";
import type { Path } from "./json.js";

const MAX_NESTING = 100;

/** Where a value is written. */
export interface Position {
  file: string;
  line: number;
  column: number;
  /** The key and value alone, because the rest of the line may hold a secret. */
  excerpt: string;
}

/** Values that are shown as written: short words, numbers, model refs and variables, but nothing like a token. */
const HARMLESS = /^["']?(?:[A-Za-z -]{0,12}|[\d.-]{1,8}|[a-z\d-]{1,30}\/[\w./:-]{1,60}|\$\{\w+\})["']?$/;

function parseValue(file: string, text: string): unknown {
  if (text.trim() === "") throw new InputError(`${file} is empty. It must hold JSON5, such as {}.`);
  try {
    return JSON5.parse(text);
  } catch (error) {
    const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number };
    const cause = messageOf(error).replace(/^JSON5: | at \d+:\d+$/g, "");
    throw new InputError(
      `${file}:${lineNumber}:${columnNumber}: ${cause}. The file must be JSON5, in UTF-8.`,
    );
  }
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels <= 0 || Object.values(value).some((item) => nestsDeeperThan(item, levels - 1));
}

export function keyOf({ name }: MemberNode): string {
  return name.type === "String" ? name.value : name.name;
}

/** One JSON5 file. Its value comes from the parser that OpenClaw uses; positions are worked out on demand. */
export class SourceFile {
  readonly value: unknown;
  #root?: ValueNode;
  readonly #members = new Map<ObjectNode, Map<string, MemberNode>>();

  constructor(
    readonly file: string,
    readonly text: string,
    /** How deep the file itself lies in another. */
    depth = 0,
  ) {
    this.value = parseValue(file, text);
    if (nestsDeeperThan(this.value, MAX_NESTING - depth))
      throw new InputError(`${file}: values nest deeper than the limit of ${MAX_NESTING} levels.`);
  }

  /** The position of the value at a path, or of the nearest one above it. */
  positionOf(path: Path): Position {
    let node = (this.#root ??= parse(this.text, { mode: "json5" }).body);
    let name: MemberNode["name"] | undefined;
    for (const key of path) {
      const member = node.type === "Object" ? this.#membersOf(node).get(String(key)) : undefined;
      const child = node.type === "Array" ? node.elements[Number(key)]?.value : member?.value;
      if (!child) break;
      node = child;
      name = member?.name;
    }
    const { line, column } = (name ?? node).loc.start;
    const excerpt = (name ? `${this.#textOf(name)}: ` : "") + this.#shown(node);
    return { file: this.file, line, column, excerpt };
  }

  #membersOf(node: ObjectNode): Map<string, MemberNode> {
    const members = this.#members.get(node) ?? new Map(node.members.map((item) => [keyOf(item), item]));
    this.#members.set(node, members);
    return members;
  }

  #textOf({ loc }: Pick<ValueNode, "loc">): string {
    return this.text.slice(loc.start.offset, loc.end.offset);
  }

  #shown(node: ValueNode): string {
    if (node.type === "Object") return "{…}";
    if (node.type === "Array") return "[…]";
    const text = this.#textOf(node);
    return HARMLESS.test(text) ? text : '"…"';
  }
}
