import { RULES } from "../../../src/spec/rules.js";
import {
  STATUSES,
  summarizeCases,
  type Report,
  type ReportedCase,
  type ReportedTarget,
} from "../../report/report.js";
import { casesBySection } from "../digest.js";
import { counted } from "../wording.js";
import { html, type Markup } from "./markup.js";

/** Cases that passed, of those that were checked. A known deviation is not a pass. */
function scoreOf(cases: readonly ReportedCase[]): { passed: number; checked: number; bar: Markup } {
  const summary = summarizeCases(cases);
  const parts = STATUSES.filter((status) => summary[status] > 0);
  const label = parts.map((status) => `${summary[status]} ${status}`).join(", ") || "no cases";
  return {
    passed: summary.passed,
    checked: cases.length - summary.skipped,
    bar: html`<span class="bar" role="img" aria-label="${label}" title="${label}"
      >${parts.map((status) => html`<i class="${status}" style="flex: ${summary[status]}"></i>`)}</span
    >`,
  };
}

const casesOn = ({ cases }: Report, { name }: ReportedTarget): ReportedCase[] =>
  cases.filter(({ target }) => target === name);

function runFigures(cases: readonly ReportedCase[]): Markup {
  const { passed, checked, bar } = scoreOf(cases);
  const summary = summarizeCases(cases);
  // Rounded down, so that only a clean run shows 100%.
  const percent = checked > 0 ? `${Math.floor((1000 * passed) / checked) / 10}%` : "–";
  return html`<p>
      <b class="figure">${percent}</b> <span class="muted">of ${counted(checked, "case")} pass</span>
    </p>
    ${bar}
    <p class="counts">
      ${STATUSES.filter((status) => summary[status] > 0).map((status) => html`<span class="dot ${status}">${summary[status]} ${status}</span>`)}
    </p>`;
}

function certifyFigures({ payloads }: Report, { name }: ReportedTarget): Markup {
  const own = payloads.filter(({ target }) => target === name);
  const models = new Set(own.map(({ model }) => model));
  return html`<p>
    <b class="figure">${own.length}</b>
    <span class="muted">requests from ${counted(models.size, "model")}</span>
  </p>`;
}

export function targetCards(report: Report): Markup {
  const cards = report.targets.map(
    (target) =>
      html`<article class="card">
        <h2>${target.name}</h2>
        <p class="muted">
          spec
          ${target.spec}${target.release && ` · OpenClaw ${target.release}`}${target.baseline && ` · baseline ${target.baseline.file}`}
        </p>
        ${target.plugins?.map((plugin) => html`<p class="muted">with ${plugin}</p>`)}
        ${report.command === "run" ? runFigures(casesOn(report, target)) : certifyFigures(report, target)}
      </article>`,
  );
  return html`<div class="cards">${cards}</div>`;
}

/** The sections of the specification against the targets. */
export function sectionScores(report: Report): Markup {
  const columns = report.targets.map((target) => casesBySection(casesOn(report, target)));
  const inOrder = [
    ...Object.values(RULES).map(({ section }) => section),
    ...columns.flatMap((column) => [...column.keys()]),
  ];
  const sections = [...new Set(inOrder)].filter((section) => columns.some((column) => column.has(section)));
  const cell = (cases: readonly ReportedCase[] = []): Markup => {
    const { passed, checked, bar } = scoreOf(cases);
    return html`<td>
      <span class="score">${bar}<span>${checked > 0 ? `${passed}/${checked}` : "–"}</span></span>
    </td>`;
  };
  return html`<table>
    <thead>
      <tr>
        <th scope="col">Section</th>
        ${report.targets.map(({ name }) => html`<th scope="col">${columns.length > 1 ? name : "Passed"}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${sections.map(
        (section) =>
          html`<tr>
            <th scope="row">${section}</th>
            ${columns.map((column) => cell(column.get(section)))}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
