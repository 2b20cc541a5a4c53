import { groupBy } from "../../../src/group-by.js";
import type { Report } from "../../report/report.js";
import { cellText, levelTables, MARK_LEGEND, type Cell } from "../level-table.js";
import { describeFields } from "../wording.js";
import { html, type Markup } from "./markup.js";

/** The words of each shade, from no thinking to the most. Any other word is a switch that is on. */
const SHADES = [
  ["–", "off", "none", "disabled", "false", "0"],
  ["minimal"],
  ["low"],
  ["medium"],
  ["high"],
  ["xhigh"],
  ["max", "ultra"],
];
const SWITCHED_ON = 3;
/** The largest token budget of each shade after the first. */
const BUDGETS = [1024, 4096, 10_000, 20_000, 32_768];

function shadeOf({ brief }: Cell): number {
  const word = brief.split(" ")[0]!.toLowerCase();
  if (Number(word) > 0) return 1 + BUDGETS.filter((budget) => Number(word) > budget).length;
  const shade = SHADES.findIndex((words) => words.includes(word));
  return shade < 0 ? SWITCHED_ON : shade;
}

function cellOf(cell: Cell | undefined, place: string): Markup {
  if (!cell) return html`<td tabindex="-1" title="${place}: not tried"></td>`;
  return html`<td
    tabindex="-1"
    class="shade-${shadeOf(cell)} ${cell.mark && `mark ${cell.mark}`}"
    title="${place}: ${describeFields(cell.fields)}"
  >
    ${cellText(cell)}
  </td>`;
}

/** Models against levels, shaded by what was sent. A model has a row for each target. */
export function heatMap(report: Report): Markup {
  const tables = levelTables(report);
  const levels = tables[0]?.levels ?? [];
  const several = tables.length > 1;
  const models = groupBy(
    tables.flatMap(({ target, rows }) => rows.map((row) => ({ ...row, target }))),
    ({ model }) => model,
  );
  const tried = (rows: { cells: (Cell | undefined)[] }[]): number =>
    Math.max(...rows.map(({ cells }) => cells.filter(Boolean).length));
  const groups = [...models]
    // Models that were tried at every level say the most.
    .sort(([, a], [, b]) => tried(b) - tried(a))
    .map(
      ([model, rows]) =>
        html`<tbody data-item data-also="${rows.map(({ target }) => target).join(" ")}">
          ${rows.map(
            ({ target, cells }, row) =>
              html`<tr>
                ${row === 0 && html`<th scope="rowgroup" rowspan="${rows.length}">${model}</th>`}
                ${several && html`<th scope="row" class="target muted">${target}</th>`}
                ${cells.map((cell, column) => cellOf(cell, `${model} at ${levels[column]}${several ? ` on ${target}` : ""}`))}
              </tr>`,
          )}
        </tbody>`,
    );
  return html`<div class="scroll">
      <table id="heat" role="grid" aria-label="What each model sent at each level">
        <thead>
          <tr>
            <th scope="col" class="name">Model</th>
            ${several && html`<th scope="col" class="name">Target</th>`}${levels.map((level) => html`<th scope="col">${level}</th>`)}
          </tr>
        </thead>
        ${groups}
      </table>
    </div>
    <p id="readout" aria-live="polite">Select a cell, or use the arrow keys, to see its fields.</p>
    <p class="muted legend">
      A stronger shade is more thinking. ${MARK_LEGEND}. An empty cell was not tried.
    </p>`;
}
