import { cellText, type Cell, type LevelTable } from "../level-table.js";
import { oneLine, type Screen } from "./layout.js";

function painted(text: string, cell: Cell | undefined, { paint }: Screen): string {
  if (!cell?.mark) return text;
  return cell.mark === "failed" ? paint.red(text) : paint.yellow(text);
}

/** Models against levels, or a list per model where that would not fit. */
export function tableLines({ levels, rows }: LevelTable, screen: Screen): string[] {
  const heads = ["", ...levels].map(oneLine);
  const texts = rows.map(({ model, cells }) => [model, ...cells.map(cellText)].map(oneLine));
  const widths = heads.map((head, column) =>
    texts.reduce((most, row) => Math.max(most, row[column]!.length), head.length),
  );
  if (widths.reduce((sum, width) => sum + width + 2, 0) > screen.width) {
    return rows.flatMap(({ cells }, row) => [
      `  ${texts[row]![0]}`,
      ...cells.flatMap((cell, index) =>
        cell
          ? [
              `    ${screen.paint.dim(heads[index + 1]!.padEnd(8))}  ${painted(texts[row]![index + 1]!, cell, screen)}`,
            ]
          : [],
      ),
    ]);
  }
  const line = (row: string[], cells: (Cell | undefined)[] = []): string =>
    `  ${row.map((text, column) => painted(text.padEnd(widths[column]!), cells[column - 1], screen)).join("  ")}`.trimEnd();
  return [screen.paint.dim(line(heads)), ...rows.map(({ cells }, row) => line(texts[row]!, cells))];
}
