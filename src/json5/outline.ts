import JSON5 from "json5";
import { pathTo, type Path, type PathStep } from "../json.js";

/** Where one value of a file is written. */
export interface Outline {
  /** For a member of an object, these are its key's. */
  line: number;
  column: number;
  /** The offsets of the value itself, without its key. `end` is just past it. */
  start: number;
  end: number;
  /** As written, with any quotes. */
  key?: string;
  /** As written. An object or a list has only its opening bracket. */
  text: string;
  /** By key, or by index as text. */
  children?: Map<string, Outline>;
  /** An earlier member with the same key, which a parser drops. */
  replaces?: Outline;
}

/** A comment, a string, a bracket or a bare word. In a valid text, commas and colons say nothing more. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|[{}[\]]|[^\s,:/{}[\]]+/g;

const isComment = (token: string): boolean => token.startsWith("/");

function nameOf(key: string): string {
  if (key.includes("\\")) return Object.keys(JSON5.parse<object>(`{${key}:0}`))[0]!;

  return key[0] === '"' || key[0] === "'" ? key.slice(1, -1) : key;
}

/** Turns offsets into lines and columns. It reads the text once, so the offsets must not go back. */
function lineCounter(text: string): (offset: number) => { line: number; column: number } {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let lineEnd = lineEnds.next().value;
  let line = 1;
  let lineStart = 0;

  return (offset) => {
    while (lineEnd && lineEnd.index < offset) {
      line++;
      lineStart = lineEnd.index + lineEnd[0].length;
      lineEnd = lineEnds.next().value;
    }
    return { line, column: offset - lineStart + 1 };
  };
}

function addChild(parent: Outline, child: Outline): void {
  const children = (parent.children ??= new Map<string, Outline>());
  const name = child.key === undefined ? String(children.size) : nameOf(child.key);

  child.replaces = children.get(name);
  children.set(name, child);
}

/**
 * Outlines a text that is known to be valid JSON5. The parsers that give a syntax tree cost several times the time
 * and memory, and refuse some valid files, such as one with the key `null`.
 */
export function outlineOf(text: string): Outline {
  const placeAt = lineCounter(text);
  const file: Outline = { line: 1, column: 1, start: 0, end: text.length, text: "" };
  const ancestors: Outline[] = [];
  let parent = file;
  let member: Pick<Outline, "line" | "column" | "key"> | undefined;

  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (isComment(token)) continue;

    if (token === "}" || token === "]") {
      parent.end = index + 1;
      parent = ancestors.pop() ?? file;
    } else if (parent.text === "{" && !member) {
      member = placeAt(index);
      member.key = token;
    } else {
      const { line, column } = member ?? placeAt(index);
      const end = index + token.length;
      const value: Outline = { line, column, start: index, end, key: member?.key, text: token };

      addChild(parent, value);
      member = undefined;

      if (token === "{" || token === "[") {
        value.children = new Map();
        ancestors.push(parent);
        parent = value;
      }
    }
  }

  return file.children?.get("0") ?? file;
}

/** Whether a text that is known to be valid JSON5 has a comment. */
export function hasComments(text: string): boolean {
  for (const [token] of text.matchAll(TOKEN)) {
    if (isComment(token)) return true;
  }
  return false;
}

interface Visit extends PathStep {
  place: Outline;
}

/** Each member that replaces an earlier one with the same key. It does not recurse, so any depth will do. */
export function repeatsIn(root: Outline): { path: Path; earlier: Outline }[] {
  const repeats: { path: Path; earlier: Outline }[] = [];
  const queue: Visit[] = [{ place: root }];

  for (const visit of queue) {
    for (const [name, place] of visit.place.children ?? []) {
      const inner = { place, parent: visit, key: place.key === undefined ? Number(name) : name };

      if (place.replaces) repeats.push({ path: pathTo(inner), earlier: place.replaces });
      if (place.children) queue.push(inner);
    }
  }

  return repeats;
}
