import type { ModelHistory } from "../../../src/releases/recordings/history.js";
import { documentOf } from "../html/document.js";
import { html } from "../html/markup.js";
import { STYLE } from "../html/style.js";
import { modelSection } from "./model-section.js";

const TITLE = "What each level sends, release by release";

const OWN_STYLE = `
#tools { margin-left: 0; gap: 8px 16px; }
table { font: 12px/1.35 var(--mono); margin-bottom: 8px; }
tbody th { width: 210px; min-width: 110px; }
tr > :first-child { position: sticky; left: 0; background: var(--panel); }
td, thead th:not(:first-child) { text-align: center; padding: 4px; min-width: 58px; }
td { border: 1px solid var(--panel); border-radius: 5px; }
td.names, thead th.names { width: 26%; text-align: left; padding-left: 12px; color: var(--muted); }
ul { padding: 0 0 10px 18px; }
`;

/** The filter is kept in the URL, so that a view can be shared. */
const SCRIPT = `
const [filter, changed, matches] = ["filter", "changed", "matches"].map((id) => document.getElementById(id));
const sections = [...document.querySelectorAll("section")];

function show() {
  const words = filter.value.toLowerCase().split(" ");
  for (const section of sections) {
    const isNamed = words.every((word) => section.ariaLabel.toLowerCase().includes(word));
    section.hidden = !isNamed || (changed.checked && section.dataset.changes === "0");
  }
  matches.textContent = sections.filter(({ hidden }) => !hidden).length + " of " + sections.length + " models";
}

function readUrl() {
  const state = new URLSearchParams(location.hash.slice(1));
  filter.value = state.get("model") ?? "";
  changed.checked = state.has("changed");
  show();
}

addEventListener("input", () => {
  const state = new URLSearchParams({ model: filter.value, ...(changed.checked && { changed: "yes" }) });
  history.replaceState(null, "", "#" + state);
  show();
});
addEventListener("hashchange", readUrl);
document.getElementById("tools").hidden = false;
readUrl();
`;

/** One page that needs no other file and no network. */
export function historyPage(histories: readonly ModelHistory[]): string {
  const body = html`<header>
      <h1>${TITLE}</h1>
      <p class="muted">
        Recorded on real OpenClaw gateways. ▸ is the default, – is no thinking field, and an outline is a
        change. A release that is not named was not recorded for that model.
      </p>
    </header>
    <nav>
      <div id="tools" hidden>
        <input id="filter" type="search" autocomplete="off" aria-label="Model" placeholder="Model" />
        <label><input id="changed" type="checkbox" autocomplete="off" /> Only models that changed</label>
        <span id="matches" class="muted" aria-live="polite"></span>
      </div>
    </nav>
    <main>${histories.map(modelSection)}</main>`;

  return documentOf({ title: TITLE, body, style: STYLE + OWN_STYLE, script: SCRIPT });
}
