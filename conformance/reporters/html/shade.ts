/** The words of each shade, from no thinking to the most. Any other word is a switch that is on. */
const SHADES = [
  ["–", "off", "none", "disabled", "false", "0"],
  ["minimal"],
  ["low"],
  ["medium"],
  ["high"],
  ["xhigh"],
  ["max", "ultra"],
];
const SWITCHED_ON = 3;
/** The largest token budget of each shade after the first. */
const BUDGETS = [1024, 4096, 10_000, 20_000, 32_768];

/** How dark a cell is, from its payload in short form. */
export function shadeOf(brief: string): number {
  const [word = ""] = brief.toLowerCase().split(" ");
  if (Number(word) > 0) return 1 + BUDGETS.filter((budget) => Number(word) > budget).length;
  const shade = SHADES.findIndex((words) => words.includes(word));
  return shade < 0 ? SWITCHED_ON : shade;
}
