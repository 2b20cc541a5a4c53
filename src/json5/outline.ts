import JSON5 from "json5";

/** Where one value of a file is written. For a member, that is where its key is. */
export interface Outline {
  line: number;
  column: number;
  /** As written, with any quotes. */
  key?: string;
  /** As written. An object or a list has only its opening bracket. */
  text: string;
  /** By key, or by index as text. */
  children?: Map<string, Outline>;
}

/** A comment, a string, a bracket or a bare word. In a valid text, commas and colons say nothing more. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|[{}[\]]|[^\s,:/{}[\]]+/g;

function nameOf(key: string): string {
  if (key.includes("\\")) return Object.keys(JSON5.parse<object>(`{${key}:0}`))[0]!;
  return key[0] === '"' || key[0] === "'" ? key.slice(1, -1) : key;
}

/**
 * Outlines a text that is known to be valid JSON5. A syntax tree from momoa costs several times the time and memory,
 * and momoa refuses some valid files, such as one with the key `null`.
 */
export function outlineOf(text: string): Outline {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let lineEnd = lineEnds.next().value;
  let line = 1;
  let lineStart = 0;
  const open: Outline[] = [{ line, column: 1, text: "[", children: new Map() }];
  let member: Outline | undefined;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token[0] === "/") continue;
    if (token === "}" || token === "]") {
      open.pop();
      continue;
    }
    for (; lineEnd && lineEnd.index < index; lineEnd = lineEnds.next().value) {
      line++;
      lineStart = lineEnd.index + lineEnd[0].length;
    }
    const { children, text: bracket } = open.at(-1)!;
    const place: Outline = member ?? { line, column: index - lineStart + 1, text: "" };
    if (bracket === "{" && !member) {
      place.key = token;
      member = place;
      continue;
    }
    place.text = token;
    children!.set(place.key === undefined ? String(children!.size) : nameOf(place.key), place);
    member = undefined;
    if (token === "{" || token === "[") {
      place.children = new Map();
      open.push(place);
    }
  }
  return open[0]!.children!.get("0")!;
}
