import type { JsonObject } from "../../src/json.js";
import { effortNamed, isAlike, isLess, type Effort } from "../../src/providers/amount.js";
import { amountUnder, fieldsRead, type Controls } from "../../src/providers/controls.js";
import type { Expectation } from "./expectation.js";
import { exactly, type Matcher } from "../../src/releases/matcher.js";
import type { ThinkingLevel } from "../../src/spec/levels.js";
import type { RuleId } from "../../src/spec/rules.js";

/**
 * What a request asks of the vendor, in any format: an effort or a number of tokens; `on`, which leaves the amount
 * to the vendor; `off`; or `nothing`, which is a request with no thinking field.
 */
type Ask = Effort | number | "on" | "off" | "nothing";

/** A rule, and what it lets a level ask for. A report shows the first as expected. */
export type Ruling = [rule: RuleId, first: Ask, ...others: Ask[]];

/** What the rules say about one model's levels, beyond the laws that hold for any model. */
export interface Rulings {
  /** The rule that promises a level by its own name, where the page does. */
  namedBy?: RuleId;
  /** The levels that are not simply sent by their name, or that have a rule of their own. */
  rulings?: Partial<Record<ThinkingLevel, Ruling>>;
  budgets?: { rule: RuleId; tokens: Partial<Record<ThinkingLevel, number>> };
}

/** One model at one level. */
interface Cell {
  row: Rulings;
  level: ThinkingLevel;
}

/** Gemini's budget for an amount that the model chooses. */
const DYNAMIC_BUDGET = -1;

/** What a cell must ask for: what its row rules, else what the laws give for any model. */
export function rulingFor({ row, level }: Cell, controls: Controls): Ruling {
  const own = row.rulings?.[level];
  if (own) return own;
  if (level === "off") return ["think.off", "off"];

  const effort = effortNamed(level);
  if (effort && controls.effort) return [row.namedBy ?? "think.named", effort];

  return ["think.enabled", row.budgets?.tokens[level] ?? "on"];
}

/** One way to ask a vendor for something, by dotted path. */
function wordingOf(ask: Ask, { row, level }: Cell, { on, off, effort, budget }: Controls): JsonObject {
  if (ask === "nothing") return {};
  if (ask === "off") return Object.fromEntries(off ? [off] : []);

  const fields: JsonObject = Object.fromEntries(on ? [on] : []);
  const tokens = ask === "on" ? DYNAMIC_BUDGET : typeof ask === "number" ? ask : row.budgets?.tokens[level];

  if (effort && effortNamed(ask)) fields[effort] = ask;
  if (budget && tokens !== undefined && !(ask === "on" && effort)) fields[budget] = tokens;

  return fields;
}

/** An effort may be in either letter case, and a budget of any size. */
function matcherFor(
  path: string,
  wanted: unknown,
  sent: unknown,
  controls: Controls,
  isOff: boolean,
): Matcher {
  if (path === controls.budget && Number(wanted) > 0 && !isOff) return { above: 0 };

  return effortNamed(wanted) && effortNamed(sent) === wanted ? sent : exactly(wanted);
}

/**
 * Nothing, if the vendor would do what the cell asks for, however the request words it.
 * Otherwise the fields that would put it right.
 */
export function amountExpectations(cell: Cell, controls: Controls, fields: JsonObject): Expectation[] {
  const [rule, ...asks] = rulingFor(cell, controls);
  const isOff = cell.level === "off";
  const allowed = asks.map((ask) => amountUnder(controls, wordingOf(ask, cell, controls)));

  const isAllowed = (candidate: JsonObject): boolean => {
    const sent = amountUnder(controls, candidate);

    return allowed.some((wanted) => isAlike(sent, wanted) && !(isOff && isLess(wanted, sent)));
  };
  if (isAllowed(fields)) return [];

  const wording = wordingOf(asks[0], cell, controls);
  const inTheWay = isAllowed({ ...fields, ...wording }) ? {} : fieldsRead(controls, fields);

  return Object.keys({ ...wording, ...inTheWay }).map((path) => ({
    rule,
    grave: true,
    step: 0,
    field: `body.${path}`,
    expected: matcherFor(path, wording[path], fields[path], controls, isOff),
  }));
}
