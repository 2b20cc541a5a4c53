import { groupBy } from "../../../src/group-by.js";
import { isOpenError, isProblem } from "../../report/outcome.js";
import type { Report, ReportedCase } from "../../report/report.js";
import {
  caseRows,
  decisiveMismatches,
  findingRows,
  mismatchRows,
  nameOf,
  nameOfFinding,
  scenarioRows,
  staleRows,
  type Row,
} from "../describe.js";
import { knownGroups, noteGroups, skipCounts, sortedFindings, type Group } from "../digest.js";
import { counted } from "../wording.js";
import { html, type Markup } from "./markup.js";

/** The first failures are open, so that a short list needs no clicks. */
const OPEN_AT_FIRST = 3;
const MOST_NAMED = 30;
const PROSE = new Set(["rule", "known", "reason", "finding", "fix", "waived", "cases"]);

interface Item {
  /** The class that colours the label. */
  tone: string;
  label: string;
  name: string;
  hint?: string;
  rows: Row[];
  open?: boolean;
}

function definitionOf(term: string, text: string): Markup {
  const parts = text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
  return PROSE.has(term) ? html`<dd>${parts}</dd>` : html`<dd data-term="${term}" class="code">${text}</dd>`;
}

function itemOf({ tone, label, name, hint, rows, open }: Item): Markup {
  return html`<details data-item ${open && "open"}>
    <summary>
      <span class="pill ${tone}">${label}</span> <b>${name}</b> <span class="muted">${hint}</span>
    </summary>
    <dl>
      ${rows.map(
        ([term, text]) =>
          html`<dt>${term}</dt>
            ${definitionOf(term, text)}`,
      )}
    </dl>
  </details>`;
}

export function failureItems(report: Report): Markup[] {
  const cases = report.cases.filter(isProblem).map((result) => ({
    tone: result.status,
    label: result.status,
    name: nameOf(report, result),
    hint: [...new Set(decisiveMismatches(result).map(({ rule }) => rule))].join(", "),
    rows: caseRows(result),
  }));
  const stale = report.stale.map((entry) => ({
    tone: "failed",
    label: "stale",
    name: nameOf(report, entry),
    rows: staleRows(entry),
  }));
  return [...cases, ...stale].map((item, index) => itemOf({ ...item, open: index < OPEN_AT_FIRST }));
}

export function findingItems(report: Report): Markup[] {
  return sortedFindings(report).map((finding) => {
    const label = finding.waived === undefined ? finding.severity : "waived";
    const tone = { error: "failed", warning: "warning", note: "skipped", waived: "known" }[label];
    return itemOf({
      tone,
      label,
      name: nameOfFinding(report, finding),
      rows: findingRows(finding),
      open: isOpenError(finding),
    });
  });
}

function groupItem(report: Report, { name, example, cases }: Group, tone: string, label: string): Markup {
  const { scenario, rerun } = cases[0]!;
  const names = cases.slice(0, MOST_NAMED).map((result) => nameOf(report, result));
  const rows: Row[] = [
    ...mismatchRows(example),
    ...(scenario ? scenarioRows(scenario) : []),
    ...(rerun ? [["rerun", rerun] satisfies Row] : []),
    ["cases", [...names, ...(cases.length > MOST_NAMED ? ["…"] : [])].join(", ")],
  ];
  return itemOf({ tone, label, name, hint: counted(cases.length, "case"), rows });
}

export const knownItems = (report: Report): Markup[] =>
  knownGroups(report).map((group) => groupItem(report, group, "known", "known"));

export const noteItems = (report: Report): Markup[] =>
  noteGroups(report).map((group) => groupItem(report, group, "skipped", "note"));

export function skipItems(report: Report): Markup[] {
  return skipCounts(report).map(
    ([reason, count]) =>
      html`<p data-item class="line">
        <span class="pill skipped">${counted(count, "case")}</span> ${reason}
      </p>`,
  );
}

/** Every case against the targets, with those first on which they disagree or that did not pass. */
export function caseTable({ cases, targets }: Report): Markup {
  const order = (results: ReportedCase[]): number =>
    results.some(isProblem) ? 0 : results.some(({ status }) => status === "known") ? 1 : 2;
  const rows = [...groupBy(cases, ({ id }) => id)]
    .sort(([, a], [, b]) => order(a) - order(b))
    .map(([id, results]) => {
      const cells = targets.map(({ name }) => {
        const result = results.find(({ target }) => target === name);
        return html`<td>
          ${result && html`<span class="dot ${result.status}" title="${result.reason}">${result.status}</span>`}
        </td>`;
      });
      const { rules, suite } = results[0]!;
      return html`<tr data-item>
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
