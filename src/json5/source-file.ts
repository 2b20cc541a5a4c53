import JSON5 from "json5";
import { InputError, messageOf } from "../errors.js";
import type { Path } from "../json.js";
import { nestsDeeperThan } from "./nesting.js";
import { outlineOf, repeatsIn, type Outline } from "./outline.js";

const MAX_NESTING = 100;

interface Nesting {
  /** How deep the file itself lies in another. */
  depth?: number;
  limit?: number;
}

/** Where a value is written. */
export interface Position {
  file: string;
  line: number;
  column: number;
  /** The key and value alone, because the rest of the line may hold a secret. */
  excerpt: string;
}

/** A key that is written twice in one object, so that its earlier value is lost. */
export interface RepeatedKey {
  path: Path;
  /** Where the value that counts is. */
  position: Position;
  earlierLine: number;
}

/** Values that are shown as written: short words, numbers, model refs and variables, but nothing like a token. */
const HARMLESS = /^["']?(?:[A-Za-z -]{0,12}|[\d.-]{1,8}|[a-z\d-]{1,30}\/[\w./:-]{1,60}|\$\{\w+\})["']?$/;

/** As OpenClaw does it. What programs write is plain JSON, which the built-in parser reads many times faster. */
function parseJson5(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON5.parse(text);
  }
}

function parseValue(file: string, text: string): unknown {
  if (text.trim() === "") throw new InputError(`${file} is empty. It must hold JSON5, such as {}.`);
  try {
    return parseJson5(text);
  } catch (error) {
    const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number };
    const cause = messageOf(error).replace(/^JSON5: | at \d+:\d+$/g, "");
    throw new InputError(
      `${file}:${lineNumber}:${columnNumber}: ${cause}. The file must be JSON5, in UTF-8.`,
    );
  }
}

function shown({ text }: Outline): string {
  if (text === "{") return "{…}";
  if (text === "[") return "[…]";
  return HARMLESS.test(text) ? text : '"…"';
}

/** One JSON5 file. Its value comes from the parser that OpenClaw uses; positions are worked out on demand. */
export class SourceFile {
  readonly value: unknown;
  #outline?: Outline;

  constructor(
    readonly file: string,
    readonly text: string,
    { depth = 0, limit = MAX_NESTING }: Nesting = {},
  ) {
    if (nestsDeeperThan(text, limit - depth))
      throw new InputError(`${file}: values nest deeper than the limit of ${limit} levels.`);
    this.value = parseValue(file, text);
  }

  get #root(): Outline {
    return (this.#outline ??= outlineOf(this.text));
  }

  /** The position of the value at a path, or of the nearest one above it. */
  positionOf(path: Path): Position {
    let place = this.#root;
    for (const key of path) {
      const child = place.children?.get(String(key));
      if (!child) break;
      place = child;
    }

    const { line, column, key } = place;
    return { file: this.file, line, column, excerpt: (key ? `${key}: ` : "") + shown(place) };
  }

  repeatedKeys(): RepeatedKey[] {
    return repeatsIn(this.#root).map(({ path, earlier }) => ({
      path,
      position: this.positionOf(path),
      earlierLine: earlier.line,
    }));
  }
}
