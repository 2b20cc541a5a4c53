import { oneLine, wrapped, type Screen } from "../../conformance/reporters/terminal/layout.js";

const LABEL_WIDTH = 10;

/** Texts under one label, each on lines of its own. */
export function labelled(label: string, texts: readonly string[], { width, paint }: Screen): string[] {
  return texts
    .flatMap((text) => wrapped(text, width - LABEL_WIDTH))
    .map(
      (line, index) => (index === 0 ? paint.bold(label.padEnd(LABEL_WIDTH)) : " ".repeat(LABEL_WIDTH)) + line,
    );
}

/** Each row's lines, in aligned columns. Where a row is too wide, its cells after `keptColumns` go below it. */
export function columns(rows: readonly string[][], { width }: Screen, keptColumns: number): string[][] {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells)
    for (const [index, cell] of row.slice(0, -1).entries())
      widths[index] = Math.max(widths[index] ?? 0, cell.length);
  const aligned = (row: string[]): string =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join("  ")
      .trimEnd();
  return cells.map((row) => {
    if (aligned(row).length <= width) return [aligned(row)];
    const below = row
      .slice(keptColumns)
      .filter(Boolean)
      .flatMap((cell) => wrapped(cell, width - 6));
    return [aligned(row.slice(0, keptColumns)), ...below.map((line) => `      ${line}`)];
  });
}
