import { indented, type Screen } from "../../conformance/reporters/terminal/layout.js";
import { clipped } from "../../conformance/reporters/wording.js";
import { describeValue } from "../../src/describe-value.js";
import type { PageDifference } from "../../src/releases/release-behaviour.js";

function pageValue({ field, page }: PageDifference): string {
  const name = field.replace(/^body\./, "");
  if (field === "replies") return `the reply is ${clipped(describeValue([page].flat().join(" ")))}`;

  return page === undefined ? `no ${name}` : `${name} = ${clipped(describeValue(page))}`;
}

/** The differences that have one cause. */
function describeCause(differences: PageDifference[]): string {
  const [{ deviation, rule, reason } = {}] = differences;
  const id = deviation ?? rule;
  // When only one side calls the model, each field of the request differs, and one line says it.
  const format = differences.find(({ field, page, release }) => field === "format" && !(page && release));
  const values = rule === "think.off" ? "that off stops the thinking" : differences.map(pageValue).join(", ");
  const said = format ? `that the model is ${format.page ? "" : "not "}called` : values;

  if (!id) return `the page says ${said}, after an earlier turn`;
  return `the page says ${said}${reason ? `. ${reason}` : ""}   [${id}]`;
}

/** Where the page says otherwise than the release does: a line for each cause. */
export function pageLines(differences: readonly PageDifference[], screen: Screen, depth = 2): string[] {
  const byCause = Map.groupBy(differences, ({ deviation, rule }) => deviation ?? rule ?? "");

  return [...byCause.values()]
    .flatMap((group) => indented(`✗ ${describeCause(group)}`, screen, depth))
    .map((line) => screen.paint.yellow(line));
}
