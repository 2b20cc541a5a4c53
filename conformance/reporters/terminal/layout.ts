import { Chalk, supportsColor, type ChalkInstance } from "chalk";
import { printable } from "../../text/printable.js";
import type { Row } from "../rows.js";
import { logSafe } from "../log-safe.js";

export interface Screen {
  /** Infinity for a pipe or a file, where lines are not wrapped. */
  width: number;
  paint: ChalkInstance;
}

export const PLAIN: Screen = { width: Infinity, paint: new Chalk({ level: 0 }) };

export function stdoutScreen(): Screen {
  const { isTTY, columns } = process.stdout;
  const level = supportsColor && !process.env.NO_COLOR ? 1 : 0;
  return { width: isTTY && columns > 0 ? columns : Infinity, paint: new Chalk({ level }) };
}

/** Someone's text on one line. */
export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, (space) => JSON.stringify(space).slice(1, -1));
}

/** Someone's text, broken at spaces. A word that is too long is left for the terminal to fold. */
export function wrapped(text: string, width: number): string[] {
  return printable(text)
    .split("\n")
    .flatMap((paragraph) => {
      const [first = "", ...words] = paragraph.split(" ");
      const lines = [first];
      for (const word of words) {
        if (lines.at(-1)!.length + word.length < width) lines[lines.length - 1] += ` ${word}`;
        else lines.push(word);
      }
      return lines.map((line, index) => (index < lines.length - 1 ? line.trimEnd() : line));
    });
}

export function indented(text: string, { width }: Screen, depth = 2): string[] {
  return wrapped(text, width - depth).map((line) => " ".repeat(depth) + line);
}

export function rowLines(rows: readonly Row[], { width, paint }: Screen): string[] {
  const colours: Record<string, ChalkInstance> = {
    expected: paint.green,
    actual: paint.red,
    rerun: paint.cyan,
  };
  return rows.flatMap(([label, text]) =>
    // A command stays on one line, so that it can be copied.
    wrapped(text, label === "rerun" ? Infinity : width - 14).map(
      (line, index) =>
        `    ${paint.dim((index === 0 ? oneLine(label) : "").padEnd(8))}  ${colours[label]?.(line) ?? line}`,
    ),
  );
}

/** Blocks of lines as one text. */
export function page(blocks: readonly string[][]): string {
  const text = blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
  return `${logSafe(text)}\n`;
}

/** A coloured label and a name, with rows under them. */
export function item(
  colour: ChalkInstance,
  label: string,
  name: string,
  rows: readonly Row[],
  screen: Screen,
): string[] {
  return [`${colour.bold(label)} ${screen.paint.bold(oneLine(name))}`, ...rowLines(rows, screen)];
}

/** Lines under a title, or nothing when there are none. */
export function titled(title: string, lines: readonly string[], { width, paint }: Screen): string[] {
  return lines.length > 0 ? [...wrapped(title, width).map((line) => paint.bold(line)), ...lines] : [];
}
