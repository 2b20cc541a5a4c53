import { isProblem } from "../../report/outcome.js";
import type { Report, ReportedCase } from "../../report/report.js";
import { nameOf, nameOfFinding } from "../describe.js";
import { findingRows, mismatchRows, scenarioRows, shortened, staleRows, type Row } from "../rows.js";
import { knownGroups, noteGroups, otherFindings, skipGroups, type Group } from "../digest.js";
import { counted, listed } from "../wording.js";
import type { CaseIndex } from "./case-index.js";
import { itemOf } from "./item.js";
import { html, type Markup } from "./markup.js";

const MOST_NAMED = 30;

export function staleItems(report: Report, index: CaseIndex): Markup[] {
  return report.stale.map((entry) =>
    itemOf({
      tone: "failed",
      label: "stale",
      name: nameOf(report, entry),
      rows: staleRows(entry),
      attributes: index.itemOf([], [entry.id]),
    }),
  );
}

export function findingItems(report: Report, index: CaseIndex): Markup[] {
  return otherFindings(report).map((finding) => {
    const label = finding.waived === undefined ? finding.severity : "waived";
    return itemOf({
      tone: { error: "failed", warning: "warning", note: "skipped", waived: "known" }[label],
      label,
      name: nameOfFinding(report, finding),
      rows: findingRows(finding),
      attributes: index.itemOf([], [finding.check, finding.model]),
    });
  });
}

function groupItem(
  report: Report,
  index: CaseIndex,
  { name, example, cases }: Group,
  label: "known" | "note",
): Markup {
  const { scenario, rerun } = cases[0]!;
  const names = cases.map((result) => nameOf(report, result));
  const rows: Row[] = [
    ...mismatchRows(example),
    ...(scenario ? scenarioRows(scenario) : []),
    ...(rerun ? [["rerun", rerun] satisfies Row] : []),
    ["cases", listed(names, MOST_NAMED)],
  ];
  return itemOf({
    tone: label === "known" ? "known" : "skipped",
    label,
    name,
    hint: counted(cases.length, "case"),
    rows,
    attributes: index.itemOf(cases, [name]),
  });
}

export const knownItems = (report: Report, index: CaseIndex): Markup[] =>
  knownGroups(report).map((group) => groupItem(report, index, group, "known"));

export const noteItems = (report: Report, index: CaseIndex): Markup[] =>
  noteGroups(report).map((group) => groupItem(report, index, group, "note"));

export function skipItems(report: Report, index: CaseIndex): Markup[] {
  return skipGroups(report).map(
    ([reason, cases]) =>
      html`<p ${index.itemOf(cases)} class="line">
        <span class="pill skipped">${counted(cases.length, "case")}</span> ${reason}
      </p>`,
  );
}

/** Every case against the targets, with those first that did not pass. */
export function caseTable({ targets }: Report, index: CaseIndex): Markup {
  const order = (results: ReportedCase[]): number =>
    results.some(isProblem) ? 0 : results.some(({ status }) => status === "known") ? 1 : 2;
  const rows = [...index.byId]
    .sort(([, a], [, b]) => order(a) - order(b))
    .map(([id, results]) => {
      const cells = targets.map(({ name }) => {
        const result = results.find(({ target }) => target === name);
        return html`<td data-status="${result?.status}">
          ${result && html`<span class="dot ${result.status}" title="${result.reason && shortened(result.reason)}">${result.status}</span>`}
        </td>`;
      });
      const { rules, suite } = results[0]!;
      return html`<tr ${index.rowOf(id)}>
        <th scope="row">${id}</th>
        ${cells}
        <td class="muted">
          ${suite === "golden" || rules.length < 4 ? rules.join(", ") : counted(rules.length, "rule")}
        </td>
      </tr>`;
    });
  return html`<div class="scroll" tabindex="0" role="group" aria-label="All cases">
    <table>
      <thead>
        <tr>
          <th scope="col">Case</th>
          ${targets.map(({ name }) => html`<th scope="col">${name}</th>`)}
          <th scope="col">Rules</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}
