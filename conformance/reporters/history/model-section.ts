import type { ModelHistory, Span } from "../../../src/releases/recordings/history.js";
import { THINKING_LEVELS, type ThinkingLevel } from "../../../src/spec/levels.js";
import { briefAmong, controlNames } from "../brief.js";
import { html, type Markup } from "../html/markup.js";
import { shadeOf } from "../html/shade.js";
import { changedLevels, describeChanges, describeLevel } from "./changes.js";

const payloadsOf = ({ recording }: Span) => Object.values(recording.levels).map(({ fields }) => fields);

function cellOf(span: Span, level: ThinkingLevel, hasChanged: boolean): Markup {
  const { recording } = span;
  const sent = recording.levels[level];
  const brief = sent && briefAmong(sent.fields, payloadsOf(span));
  const classes = [brief && `shade-${shadeOf(brief)}`, hasChanged && "mark known"].filter(Boolean).join(" ");

  return html`<td class="${classes}" title="${level}: ${describeLevel(recording, level)}">
    ${level === recording.defaultLevel && "▸ "}${brief ?? (hasChanged && "gone")}
  </td>`;
}

function rowOf(span: Span, earlier: Span | undefined, levels: ThinkingLevel[]): Markup {
  const changed = earlier ? changedLevels(earlier.recording, span.recording) : [];

  return html`<tr>
    <th scope="row">${span.releases.join(", ")}</th>
    ${levels.map((level) => cellOf(span, level, changed.includes(level)))}
    <td class="names">${controlNames(payloadsOf(span)).join(", ")}</td>
  </tr>`;
}

function changesOf({ recording, releases: [first] }: Span, earlier: Span | undefined): Markup | undefined {
  return (
    earlier &&
    html`<details>
      <summary>What changed after ${earlier.releases.at(-1)}, by ${first}</summary>
      <ul class="code">
        ${describeChanges(earlier.recording, recording).map((line) => html`<li>${line}</li>`)}
      </ul>
    </details>`
  );
}

/** One model: a row for each run of releases that agree, and then each change in full. */
export function modelSection({ model, auth, spans }: ModelHistory): Markup {
  const name = auth === "oauth" ? `${model} (subscription)` : model;
  const levels = THINKING_LEVELS.filter((level) => spans.some(({ recording }) => recording.levels[level]));

  return html`<section aria-label="${name}" data-changes="${spans.length - 1}">
    <h2>${name}</h2>
    <div class="scroll">
      <table>
        <thead>
          <tr>
            <th scope="col">Releases</th>
            ${levels.map((level) => html`<th scope="col">${level}</th>`)}
            <th scope="col" class="names">Sent as</th>
          </tr>
        </thead>
        <tbody>
          ${spans.map((span, at) => rowOf(span, spans[at - 1], levels))}
        </tbody>
      </table>
    </div>
    ${spans.map((span, at) => changesOf(span, spans[at - 1]))}
  </section>`;
}
