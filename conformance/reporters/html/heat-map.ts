import { sameJson } from "../../../src/same-json.js";
import type { DetailedProblem } from "../../report/problems.js";
import type { Report } from "../../report/report.js";
import { describeMismatch, describeRule, shortened } from "../rows.js";
import { cellText, levelTables, MARK_LEGEND, type Cell, type LevelTable } from "../level-table.js";
import { describeFields } from "../wording.js";
import { modelsUsedBy, type CaseIndex } from "./case-index.js";
import { html, type Markup } from "./markup.js";
import { anchorOf } from "./problems.js";
import { shadeOf } from "./shade.js";

function faultText({ fault }: Cell): string {
  if (!fault) return "";
  if ("check" in fault) return `\n${fault.check}: ${shortened(fault.message)}`;
  return `\n${describeMismatch(fault)}\n${describeRule(fault)}`;
}

function cellOf(cell: Cell | undefined, place: string, anchors: ReadonlyMap<unknown, string>): Markup {
  if (!cell) return html`<td tabindex="-1" title="${place}: not tried"></td>`;
  return html`<td
    tabindex="-1"
    class="shade-${shadeOf(cell.brief)} ${cell.mark && `mark ${cell.mark}`}"
    title="${place}: ${shortened(describeFields(cell.fields))}${faultText(cell)}"
    data-problem="${anchors.get(cell.fault)}"
  >
    ${cellText(cell)}
  </td>`;
}

/** What the filter reads of a model's rows. A case with several models would bring in the others. */
function rowAttributes(report: Report, index: CaseIndex, model: string, rows: LevelTable["rows"]): Markup {
  const cases = report.cases.filter((result) => sameJson(modelsUsedBy(result), [model]));
  const sent = rows.map(({ cells }) => cells.map((cell) => cell?.fields));
  const differs = rows.length < report.targets.length || sent.some((fields) => !sameJson(fields, sent[0]));
  return index.itemOf(cases, [model], differs);
}

/** Models against levels, shaded by what was sent. A model has a row for each target. */
export function heatMap(report: Report, problems: readonly DetailedProblem[], index: CaseIndex): Markup {
  const anchors = new Map<unknown, string>();
  for (const problem of problems) {
    for (const fault of [...problem.mismatches, ...problem.findings]) anchors.set(fault, anchorOf(problem));
  }

  const tables = levelTables(report);
  const levels = tables[0]?.levels ?? [];
  const several = tables.length > 1;
  const models = Map.groupBy(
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
        html`<tbody ${rowAttributes(report, index, model, rows)}>
          ${rows.map(
            ({ target, cells, names }, row) =>
              html`<tr>
                ${row === 0 && html`<th scope="rowgroup" rowspan="${rows.length}">${model}${report.command === "certify" && html`<br /><small class="muted">${names.join(", ")}</small>`}</th>`}
                ${several && html`<th scope="row" class="target muted">${target}</th>`}
                ${cells.map((cell, column) => cellOf(cell, `${model} at ${levels[column]}${several ? ` on ${target}` : ""}`, anchors))}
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
    <p id="readout" aria-live="polite" hidden><span></span> <a hidden>Go to the problem</a></p>
    <p class="muted legend">
      A stronger shade is more thinking. ${MARK_LEGEND}. An empty cell was not tried. Select a cell, or use
      the arrow keys, to see its fields.
    </p>`;
}
