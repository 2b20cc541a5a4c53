import type { JsonObject } from "../../../src/json.js";
import { amountUnder, type Controls } from "../../../src/providers/controls.js";
import type { Expectation } from "../../comparison/expectation.js";
import type { Cell } from "./cells.js";

/** The thinking fields that the target sends in another cell. Undefined when it cannot play it, or makes no request. */
export type FieldsIn = (cell: Cell) => Promise<JsonObject | undefined>;

/**
 * A budget other than the rule's is a note while it keeps its place between those that the target sends for the levels
 * below and above. Those are played only then, because the rule's own budgets are in order.
 */
export async function budgetExpectations(
  cell: Cell,
  controls: Controls,
  fields: JsonObject,
  fieldsIn: FieldsIn,
): Promise<Expectation[]> {
  const { row, level } = cell;
  const path = controls.budget;
  const { budget } = amountUnder(controls, fields);
  const usual = row.budgets?.tokens[level];
  if (!row.budgets || !path || usual === undefined || budget === undefined || budget === usual) return [];

  const { rule, tokens } = row.budgets;
  const others = row.levels.filter((other) => other !== level && tokens[other] !== undefined);
  const below: number[] = [];
  const above: number[] = [];

  for (const other of others) {
    const sent = amountUnder(controls, (await fieldsIn({ row, level: other })) ?? {}).budget;
    const side = row.levels.indexOf(other) < row.levels.indexOf(level) ? below : above;

    if (sent !== undefined) side.push(sent);
  }

  const at = { step: 0, field: `body.${path}` };
  const bounds = {
    ...(below.length > 0 && { above: Math.max(...below) }),
    ...(above.length > 0 && { not: { above: Math.min(...above) - 1 } }),
  };

  return [
    { ...at, rule, expected: typeof fields[path] === "string" ? String(usual) : usual },
    ...(Object.keys(bounds).length > 0 ? [{ ...at, rule: "think.order" as const, expected: bounds }] : []),
  ];
}
