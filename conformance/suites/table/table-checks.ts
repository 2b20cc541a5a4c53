import { listAt, stringAt, type JsonObject } from "../../../src/json.js";
import type { Controls } from "../../../src/providers/controls.js";
import { sentFieldsOf, thinkingFieldsOf } from "../../../src/providers/sent-fields.js";
import { controlsOf } from "../../../src/providers/vendor-controls.js";
import { createContext } from "../../../src/resolver/context.js";
import { inRange } from "../../../src/spec/releases.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { RuleId } from "../../../src/spec/rules.js";
import type { Expectation } from "../../comparison/expectation.js";
import type { Observation } from "../../protocol/observation.js";
import type { Scenario } from "../../protocol/scenario.js";
import type { Verdict } from "../../report/report.js";
import type { Check, Trial } from "../../runner/check.js";
import { judge } from "../../runner/judge.js";
import { playIn } from "../../runner/shared-plays.js";
import { isOpenClawTarget } from "../../targets/open-target.js";
import { skipReason } from "../../targets/skip-reason.js";
import { TargetError } from "../../targets/target.js";
import { setupKeyOf } from "../golden/golden-checks.js";
import { amountExpectations, rulingFor } from "../../comparison/amount-laws.js";
import { budgetExpectations } from "./budget-law.js";
import { cellsOf, idOf, rowsOf, scenarioOf, type Cell } from "./cells.js";

const MAKES_REQUEST: Expectation = {
  rule: "think.sent",
  step: 0,
  field: "requests",
  expected: { not: { count: 0 } },
};

function scenarioOn({ target }: Trial, cell: Cell): Scenario {
  return scenarioOf(cell, target.capabilities.features.includes("config"));
}

function firstBody(observations: readonly Observation[]): JsonObject | undefined {
  return observations[0]?.requests[0]?.body;
}

async function fieldsIn(trial: Trial, cell: Cell): Promise<JsonObject | undefined> {
  const scenario = scenarioOn(trial, cell);
  if (skipReason(trial.target, scenario, trial.spec)) return undefined;

  try {
    const body = firstBody(await playIn(trial, scenario));
    return body && thinkingFieldsOf(body);
  } catch (error) {
    if (error instanceof TargetError) throw error;
    // That cell reports its own crash.
    return undefined;
  }
}

function fastExpectations({ row: { fast: mapping }, fast }: Cell): Expectation[] {
  if (!mapping || fast === undefined) return [];

  return Object.entries(fast ? mapping.on : mapping.off).map(([path, expected]) => ({
    rule: mapping.rule,
    step: 0,
    field: `body.${path}`,
    expected,
  }));
}

/** The cell, with the rulings that hold for the tools of this request. */
function asSent(cell: Cell, body: JsonObject): Cell {
  const { row } = cell;
  const searches = listAt(body, ["tools"]).some((tool) => stringAt(tool, ["type"])?.startsWith("web_search"));

  return searches ? { ...cell, row: { ...row, rulings: { ...row.rulings, ...row.withWebSearch } } } : cell;
}

async function expectationsOf(
  trial: Trial,
  cell: Cell,
  controls: Controls,
  body?: JsonObject,
): Promise<Expectation[]> {
  if (!body) return [MAKES_REQUEST];

  const fields = thinkingFieldsOf(body);
  const wrongAmount = amountExpectations(asSent(cell, body), controls, fields);
  const wrongBudget =
    wrongAmount.length > 0
      ? []
      : await budgetExpectations(cell, controls, fields, (other) => fieldsIn(trial, other));

  return [...wrongAmount, ...wrongBudget, ...fastExpectations(cell)];
}

async function runCell(trial: Trial, cell: Cell, controls: Controls): Promise<Verdict> {
  const { row, level } = cell;
  const { name, release } = trial.target;

  // An adapter may follow a release's rules, but it has its own models.
  if (isOpenClawTarget(name) && release && row.servedBy && !inRange(release, row.servedBy)) {
    const reason = `the catalog of OpenClaw ${release} does not have the model ${row.model}`;
    return { status: "skipped", reason, mismatches: [], notes: [] };
  }

  const { observations = [], ...verdict } = await judge(trial, {
    scenario: scenarioOn(trial, cell),
    observed: ["requests"],
    expect: (seen) => expectationsOf(trial, cell, controls, firstBody(seen)),
  });
  const body = firstBody(observations);

  return { ...verdict, sent: body ? [{ step: 0, model: row.model, level, fields: sentFieldsOf(body) }] : [] };
}

function rulesOf(cell: Cell, controls: Controls): RuleId[] {
  const { row, level } = cell;
  const [ruling] = rulingFor(cell, controls);
  const budgetRules: RuleId[] = row.budgets?.tokens[level] ? [row.budgets.rule, "think.order"] : [];
  const fastRules = fastExpectations(cell).map(({ rule }) => rule);

  return [...new Set([ruling, ...budgetRules, ...fastRules, MAKES_REQUEST.rule])];
}

/** A check for each cell of the table of models against levels. */
export function tableChecks(spec: Spec): Check[] {
  return rowsOf(spec).flatMap((row) => {
    const controls = controlsOf(
      createContext({ spec, model: row.model, config: row.declared?.config }).model,
    );

    return cellsOf(row).map((cell): Check => ({
      id: idOf(cell),
      suite: "golden",
      rules: rulesOf(cell, controls),
      setupKey: setupKeyOf(scenarioOf(cell)),
      run: (trial) => runCell(trial, cell, controls),
    }));
  });
}
