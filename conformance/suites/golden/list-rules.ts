import { closest } from "fastest-levenshtein";
import { InputError } from "../../../src/errors.js";
import { REVISION_IDS, revisionsWith, specFor, type RevisionId } from "../../../src/spec/revisions.js";
import type { Rule } from "../../../src/spec/rule.js";
import { RULE_IDS, RULES, type RuleId } from "../../../src/spec/rules.js";
import { matchesGlob } from "../../../src/glob.js";
import { tableChecks } from "../table/table-checks.js";
import { goldenChecks } from "./golden-checks.js";
import { loadFixtures } from "./load-fixtures.js";

export interface ListedRule extends Rule {
  id: RuleId;
  revisions: RevisionId[];
  /** The golden cases that check it. */
  cases: string[];
}

/** The rules whose id matches a glob, in one revision or in any. */
export function listRules({ id: glob, revision }: { id?: string; revision?: string }): ListedRule[] {
  const named = RULE_IDS.filter((id) => !glob || matchesGlob(id, [glob]));
  if (named.length === 0)
    throw new InputError(`There is no rule "${glob}". Did you mean ${closest(glob!, RULE_IDS)}?`);
  const specs = (revision ? [revision] : REVISION_IDS).map((id) => specFor({ revision: id }));
  const inForce = named.filter((id) => specs.some((spec) => spec.has(id)));
  if (inForce.length === 0)
    throw new InputError(`Revision ${revision} has no rule "${glob}". Leave out --spec to see it.`);

  const fixtures = loadFixtures();
  const checks = specs.flatMap((spec) => [...goldenChecks(fixtures, spec), ...tableChecks(spec)]);
  return inForce.map((id) => ({
    id,
    ...RULES[id],
    revisions: revisionsWith(id),
    cases: [...new Set(checks.filter(({ rules }) => rules.includes(id)).map((check) => check.id))],
  }));
}
