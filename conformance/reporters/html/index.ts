import { hasPassed } from "../../report/outcome.js";
import { problemsOf } from "../../report/problems.js";
import type { Report } from "../../report/report.js";
import { headingOf, partOn, tallyOf, verdictOf } from "../describe.js";
import { noticesOf } from "../notices.js";
import { CaseIndex } from "./case-index.js";
import { documentOf } from "./document.js";
import { heatMap } from "./heat-map.js";
import { caseTable, findingItems, knownItems, noteItems, skipItems, staleItems } from "./lists.js";
import { html, type Markup } from "./markup.js";
import { problemItems } from "./problems.js";
import { sectionScores, targetCards } from "./scores.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";

interface Section {
  id: string;
  title: string;
  content: Markup[];
}

const sectionOf = ({ id, title, content }: Section): Markup =>
  html`<section id="${id}" aria-label="${title}">
    <h2>${title}</h2>
    ${content}
  </section>`;

const filled = (sections: Section[]): Section[] => sections.filter(({ content }) => content.length > 0);

/** One page that needs no other file and no network. */
export function htmlReport(report: Report): string {
  const hasCases = report.cases.length > 0;
  const hasSeveral = report.targets.length > 1;
  const problems = problemsOf(report);
  const index = new CaseIndex(report);

  const first = filled([
    { id: "problems", title: "Problems", content: problemItems(report, problems, index) },
    { id: "stale", title: "Stale baseline entries", content: staleItems(report, index) },
  ]);
  const overview = filled([
    { id: "scores", title: "Score per section", content: hasCases ? [sectionScores(report)] : [] },
    {
      id: "sent",
      title: "What was sent",
      content: report.payloads.length > 0 ? [heatMap(report, problems, index)] : [],
    },
  ]);
  const lists = filled([
    { id: "findings", title: "Findings", content: findingItems(report, index) },
    { id: "known", title: "Known deviations", content: knownItems(report, index) },
    { id: "notes", title: "Notes on practice rules", content: noteItems(report, index) },
    { id: "skipped", title: "Skipped", content: skipItems(report, index) },
    { id: "cases", title: "All cases", content: hasCases ? [caseTable(report, index)] : [] },
  ]);
  const tallies = report.targets.map(
    (target) =>
      html`<span class="muted"
        >${hasSeveral && `${target.name}: `}<span data-tally>${tallyOf(partOn(report, target))}</span></span
      >`,
  );

  const body = html`<header>
      <h1>${headingOf(report)}</h1>
      <span class="pill ${hasPassed(report) ? "passed" : "failed"}">${verdictOf(report)}</span>
      ${tallies}
    </header>
    <nav>
      ${[...first, ...overview, ...lists].map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}
      <div id="tools" hidden>
        <span id="matches" class="muted" aria-live="polite"></span>
        ${hasSeveral && html`<label><input id="differences" type="checkbox" autocomplete="off" /> Only differences</label>`}
        <input
          id="filter"
          autocomplete="off"
          type="search"
          aria-label="Filter"
          placeholder="Case, model, rule or section ( / )"
        />
        <button id="theme" type="button">Light / dark</button>
      </div>
    </nav>
    <main>
      ${noticesOf(report).map((notice) => html`<p class="notice">${notice}</p>`)} ${first.map(sectionOf)}
      ${targetCards(report)}
      ${overview.length > 0 && html`<div class="pair">${overview.map(sectionOf)}</div>`}
      ${lists.map(sectionOf)}
    </main>`;

  return documentOf({
    title: `${verdictOf(report)} · ${headingOf(report)}`,
    body,
    style: STYLE,
    script: SCRIPT,
  });
}
