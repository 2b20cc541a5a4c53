// An entry must excuse one wrong answer and no other, or a new fault could hide behind it.
import { describe, expect, it } from "vitest";
import { THINKING_LEVELS } from "../../src/spec/levels.js";
import { specFor } from "../../src/spec/revisions.js";
import { fieldMatches, fieldValue, NO_REQUEST } from "../../src/releases/field-value.js";
import { loadFixtures } from "../suites/golden/load-fixtures.js";
import { accountFor } from "../targets/reference/account.js";
import { listedReleases, releaseDeviations } from "../../src/releases/release-deviations.js";
import { messageActedOn, touches } from "../../src/releases/deviation.js";
import { explainViolations } from "./explain-violations.js";

const FIXTURES = loadFixtures();
const NONSENSE = "something else entirely";

/** Answers that no entry describes. */
const FOREIGN = [NONSENSE, [NONSENSE], [NONSENSE, NONSENSE], { type: NONSENSE }, 987_654];

/** Answers that one entry or another may describe. */
const WORDS = [
  ...THINKING_LEVELS,
  "none",
  "enabled",
  "disabled",
  "auto",
  "priority",
  "standard_only",
  "fast",
];
const COMMON = [undefined, null, true, false, 0, -1, 1024, "", [], ["ok"], NO_REQUEST, ...WORDS];

/** The steps that an entry covers, in the golden cases of its rule. */
async function stepsTouchedBy(entry, spec) {
  const steps = [];
  for (const { id: _id, revisions, needs: _needs, ...fixture } of FIXTURES) {
    const cited = fixture.steps.flatMap((step) => Object.keys(step.expect ?? {}));
    if (!cited.includes(entry.rule) || revisions?.includes(spec.revision) === false) continue;
    const scenario = { ...fixture, steps: fixture.steps.map(({ expect: _expect, ...step }) => step) };
    for (const [step, account] of (await accountFor(scenario, spec)).entries()) {
      if (touches(entry, account.facts, entry.rule)) steps.push({ scenario, step, ...account });
    }
  }
  return steps;
}

const LAST_TO_HAVE = new Map(
  listedReleases().flatMap((release) =>
    releaseDeviations(release).deviations.map((entry) => [entry, release]),
  ),
);

describe.each([...new Set(LAST_TO_HAVE.values())])("the deviations last seen in %s", (release) => {
  const spec = specFor({ release });
  const { deviations } = releaseDeviations(release);
  const entries = deviations.filter((entry) => LAST_TO_HAVE.get(entry) === release);

  it.for(entries.filter(({ instead }) => instead.fields))("$id excuses no other value", ({ instead }) => {
    for (const [field, matcher] of Object.entries(instead.fields)) {
      const excused = (answers) => answers.filter((answer) => fieldMatches(answer, matcher));
      expect(excused(FOREIGN), field).toEqual([]);
      expect(excused(COMMON).slice(1), field).toEqual([]);
      expect(
        matcher?.oneOf ?? [],
        `${field} has alternatives; give each its own \`when\` under \`also\``,
      ).toEqual([]);
    }
  });

  it.for(entries.filter(({ instead }) => instead.asIfSent !== undefined))(
    "$id excuses nothing but the message that it names",
    async (entry) => {
      const steps = await stepsTouchedBy(entry, spec);
      expect(steps.length).toBeGreaterThan(0);
      for (const { scenario, step, facts, observation } of steps.slice(0, 3)) {
        expect(messageActedOn(entry, facts.message, spec)).not.toBe(facts.message);
        const violations = ["replies", "prompt", "session.thinkingLevel", "body.reasoning.effort"].flatMap(
          (field) =>
            FOREIGN.map((actual) => {
              const expected = fieldValue(observation, field);
              return { rule: entry.rule, basis: "spec", step, field, expected, actual };
            }),
        );
        const mismatches = await explainViolations(violations, scenario, { spec, deviations });
        expect(mismatches.filter(({ known }) => known)).toEqual([]);
      }
    },
  );
});
