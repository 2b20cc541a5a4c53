import { STATUSES } from "../../report/report.js";

const HELPERS = String.raw`
const $ = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const counted = (count, word) => count + " " + word + (count === 1 ? "" : "s");
for (const control of all("#tools, [data-copy]")) control.hidden = false;
`;

/** Arrow keys, and a readout of the selected cell. */
const HEAT_MAP = String.raw`
const heat = $("#heat");
const readout = $("#readout");
const heatRows = () => all("#heat tbody:not([hidden]) tr").map((row) => all("td", row));

function makeTabStop(cell) {
  for (const other of all("#heat [tabindex='0']")) other.tabIndex = -1;
  if (cell) cell.tabIndex = 0;
}

function resetHeatMap() {
  const selected = $("#heat tbody:not([hidden]) [tabindex='0']");
  if (selected) return;
  makeTabStop(heatRows()[0]?.[0]);
  if (readout) readout.hidden = true;
}

heat?.addEventListener("focusin", ({ target }) => {
  const [text, link] = readout.children;
  makeTabStop(target);
  text.textContent = target.title;
  link.href = "#" + target.dataset.problem;
  link.hidden = !target.dataset.problem;
  readout.hidden = false;
});

heat?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.dataset.problem) readout.lastElementChild.click();
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!move) return;
  event.preventDefault();
  const rows = heatRows();
  const row = rows.findIndex((cells) => cells.includes(event.target));
  rows[row + move[0]]?.[rows[row].indexOf(event.target) + move[1]]?.focus();
});
`;

/** A case matches by its own terms, and any other item by its own or through one of its cases. */
const FILTER = String.raw`
const filter = $("#filter");
const differences = $("#differences");
const tallies = all("[data-tally]").map((element) => [element, element.textContent]);

function tallyOf(rows, column) {
  const statuses = rows.map((row) => row.cells[column + 1].dataset.status);
  const counts = ${JSON.stringify(STATUSES)}.map((status) => [statuses.filter((each) => each === status).length, status]);
  return counts.filter(([count]) => count > 0).map((pair) => pair.join(" ")).join(", ") || "no cases";
}

function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  const isNarrowed = words.length > 0 || Boolean(differences?.checked);
  const hasWords = ({ dataset }) => words.every((word) => dataset.terms.toLowerCase().includes(word));
  const isWanted = (item) => !differences?.checked || "differs" in item.dataset;

  const matching = new Set(all("[data-case]").filter(hasWords).map(({ dataset }) => dataset.case));
  for (const item of all("[data-terms]")) {
    const isMatch = hasWords(item) || item.dataset.cases?.split(" ").some((each) => matching.has(each));
    item.hidden = !isMatch || !isWanted(item);
  }
  for (const section of all("section:has([data-terms])")) {
    section.hidden = !section.querySelector("[data-terms]:not([hidden])");
  }

  // Scores are of the whole run, so they give way to counts of what is shown.
  for (const whole of all("#scores, .cards")) whole.hidden = isNarrowed;
  const rows = all("[data-case]:not([hidden])");
  for (const [column, [element, whole]] of tallies.entries()) {
    element.textContent = isNarrowed && $("#cases") ? tallyOf(rows, column) : whole;
  }
  const found = [counted(all("#problems > details:not([hidden])").length, "problem")];
  if ($("#cases")) found.push(counted(rows.length, "case"));
  $("#matches").textContent = !isNarrowed ? "" : $("[data-terms]:not([hidden])") ? found.join(", ") : "No matches";
  resetHeatMap();
}

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === filter || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  filter.focus();
});
`;

/** The URL is #ID&filter=TEXT&differences, so that a plain link to an element is one too. */
const ADDRESS = String.raw`
let place = "";
let isTyping = false;

function saveAddress(replaces) {
  const text = filter.value && "&" + new URLSearchParams({ filter: filter.value });
  const hash = "#" + place + text + (differences?.checked ? "&differences" : "");
  if (hash !== location.hash) history[replaces ? "replaceState" : "pushState"](null, "", hash);
}

function showPlace() {
  const element = document.getElementById(place);
  if (element?.matches("details")) {
    element.open = true;
    element.firstElementChild.focus();
  }
  element?.scrollIntoView();
}

function followAddress() {
  const settings = new URLSearchParams(location.hash.slice(1));
  [place] = location.hash.slice(1).split("&");
  filter.value = settings.get("filter") ?? "";
  if (differences) differences.checked = settings.has("differences");
  isTyping = false;
  applyFilter();
  showPlace();
}

for (const control of all("#tools input")) {
  control.addEventListener("input", () => {
    applyFilter();
    // Back undoes a whole search, and not its last letter.
    saveAddress(isTyping && control === filter);
    isTyping = control === filter;
  });
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  const opened = event.target.closest("#problems > details:not([open]) > summary")?.parentElement;
  if ((!link && !opened) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  place = link ? link.hash.slice(1) : opened.id;
  isTyping = false;
  if (link && document.getElementById(place)?.closest("[hidden]")) {
    filter.value = "";
    if (differences) differences.checked = false;
    applyFilter();
  }
  saveAddress(false);
  if (!link) return;
  event.preventDefault();
  showPlace();
});

addEventListener("popstate", followAddress);
followAddress();
`;

const BUTTONS = String.raw`
for (const button of all("[data-copy]")) {
  button.addEventListener("click", async () => {
    const command = button.previousElementSibling;
    try {
      await navigator.clipboard.writeText(command.textContent);
      button.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP, or in a frame, has only the older way to copy.
      getSelection().selectAllChildren(command);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}

$("#theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});
`;

/** The page is complete without this. It adds the filter, links that keep it, the heat map's readout and the buttons. */
export const SCRIPT = [HELPERS, HEAT_MAP, FILTER, ADDRESS, BUTTONS].join("");
