/** The page is complete without this. It adds the filter, the theme switch and arrow keys in the heat map. */
export const SCRIPT = String.raw`
const $ = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
$("#tools").hidden = false;

const heat = $("#heat");
const heatRows = () => all("#heat tbody:not([hidden]) tr").map((row) => all("td", row));
function makeTabStop(cell) {
  for (const other of all("#heat [tabindex='0']")) other.tabIndex = -1;
  if (cell) cell.tabIndex = 0;
}
makeTabStop(heatRows()[0]?.[0]);
heat?.addEventListener("focusin", ({ target }) => {
  makeTabStop(target);
  $("#readout").textContent = target.title;
});
heat?.addEventListener("keydown", (event) => {
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!move) return;
  event.preventDefault();
  const rows = heatRows();
  const row = rows.findIndex((cells) => cells.includes(event.target));
  rows[row + move[0]]?.[rows[row].indexOf(event.target) + move[1]]?.focus();
});

const filter = $("#filter");
const items = all("[data-item]").map((item) => {
  const texts = [item.dataset.also, ...all("th, td", item).map((cell) => cell.textContent), item.textContent];
  return [item, texts.join(" ").toLowerCase()];
});
filter.addEventListener("input", () => {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const [item, text] of items) item.hidden = !words.every((word) => text.includes(word));
  for (const section of all("section:has([data-item])")) {
    section.hidden = !section.querySelector("[data-item]:not([hidden])");
  }
  $("#scores")?.toggleAttribute("hidden", words.length > 0);
  const shown = items.filter(([item]) => !item.hidden).length;
  $("#matches").textContent = words.length === 0 ? "" : shown === 1 ? "1 match" : (shown || "No") + " matches";
  makeTabStop(heatRows()[0]?.[0]);
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === filter || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  filter.focus();
});

$("#theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});
`;
