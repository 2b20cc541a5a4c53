import type { Row } from "../rows.js";
import { html, type Markup } from "./markup.js";

const PROSE = new Set(["rule", "likely", "known", "reason", "finding", "fix", "waived", "case", "cases"]);

interface Item {
  /** The class that colours the label. */
  tone: string;
  label: string;
  name: string;
  hint?: string;
  rows: Row[];
  /** What the filter reads. */
  attributes: Markup;
  /** Gives it a link of its own. */
  anchor?: string;
  open?: boolean;
  /** Shown below the rows. */
  more?: Markup;
}

function definitionOf(term: string, text: string): Markup {
  if (term === "rerun") {
    return html`<dd class="command">
      <code data-term="rerun">${text}</code><button type="button" data-copy hidden>Copy</button>
    </dd>`;
  }
  const parts = text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
  return PROSE.has(term) ? html`<dd>${parts}</dd>` : html`<dd data-term="${term}" class="code">${text}</dd>`;
}

export function definitionsOf(rows: readonly Row[]): Markup {
  return html`<dl>
    ${rows.map(
      ([term, text]) =>
        html`<dt>${term}</dt>
          ${definitionOf(term, text)}`,
    )}
  </dl>`;
}

/** A line that unfolds. */
export function itemOf({ tone, label, name, hint, rows, attributes, anchor, open, more }: Item): Markup {
  return html`<details ${anchor && html`id="${anchor}"`} ${attributes} ${open && "open"}>
    <summary>
      <span class="pill ${tone}">${label}</span> <b>${name}</b> <span class="muted">${hint}</span>
    </summary>
    ${definitionsOf(rows)} ${more}
    ${anchor && html`<p class="link"><a href="#${anchor}">Link to this problem</a></p>`}
  </details>`;
}
