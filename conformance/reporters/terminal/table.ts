import { cellText, type Cell, type LevelTable } from "../level-table.js";
import { indented, oneLine, type Screen } from "./layout.js";

type Row = LevelTable["rows"][number];

function painted(text: string, cell: Cell | undefined, { paint }: Screen): string {
  if (!cell?.mark) return text;
  return cell.mark === "failed" ? paint.red(text) : paint.yellow(text);
}

/** Models against levels, or a list per model where that would not fit. Models with the same fields stand under their names. */
export function tableLines({ levels, rows }: LevelTable, screen: Screen): string[] {
  const { dim } = screen.paint;
  const heads = ["", ...levels].map(oneLine);
  const textsOf = ({ model, cells }: Row): string[] => [model, ...cells.map(cellText)].map(oneLine);
  const texts = rows.map(textsOf);
  const widths = heads.map((head, column) =>
    texts.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), head.length),
  );
  const fits = widths.reduce((sum, width) => sum + width + 2, 0) <= screen.width;

  const line = (row: string[], cells: (Cell | undefined)[] = []): string =>
    `  ${row.map((text, column) => painted(text.padEnd(widths[column] ?? 0), cells[column - 1], screen)).join("  ")}`.trimEnd();
  const list = ({ model, cells }: Row): string[] => [
    `  ${oneLine(model)}`,
    ...cells.flatMap((cell, index) =>
      cell
        ? `    ${dim(oneLine(levels[index] ?? "").padEnd(8))}  ${painted(oneLine(cellText(cell)), cell, screen)}`
        : [],
    ),
  ];
  const groups = [
    ...Map.groupBy(rows, ({ names }) => oneLine(names.toSorted().join(", ")) || "no thinking field"),
  ];

  return [
    ...(fits ? [dim(line(heads))] : []),
    ...groups.flatMap(([names, members]) => [
      ...indented(`${names}:`, screen).map((text) => dim(text)),
      ...members.flatMap((row) => (fits ? line(textsOf(row), row.cells) : list(row))),
    ]),
  ];
}
