import { specFor } from "../../src/spec/revisions.js";
import { isRuleId } from "../../src/spec/rules.js";
import { isOwnRule } from "../comparison/own-rules.js";
import type { CaseResult, Report } from "../report/report.js";
import { selectChecks } from "./select-checks.js";

/** Tells the cases that a run could not have had, under its revision and release, from those that it left out. */
export async function retiredBy({
  targets,
  cases,
  spec: revision,
}: Report): Promise<(gone: CaseResult) => boolean> {
  const spec = specFor({ revision, release: targets[0]?.release });
  const builtIn = await selectChecks(spec);
  const ids = new Set(builtIn.map(({ id }) => id));

  // Not all of them, since the report may be from a thinkcheck that named some otherwise.
  const isBuiltInRun = cases.filter(({ id }) => ids.has(id)).length > cases.length / 2;
  return ({ id, rules }) =>
    isBuiltInRun
      ? !ids.has(id)
      : !rules.some((rule) => isOwnRule(rule) || (isRuleId(rule) && spec.has(rule)));
}
