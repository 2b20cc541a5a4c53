import { isThinkingPath } from "../../../src/providers/sent-fields.js";
import { releaseDeviations } from "../../../src/releases/release-deviations.js";
import { answerTurn, type Answer } from "../../../src/releases/release-turns.js";
import { openScope } from "../../../src/releases/scope.js";
import { seenTurnOf } from "../../../src/releases/seen-turn.js";
import { serveModel } from "../../../src/releases/served-model.js";
import { specFor } from "../../../src/spec/revisions.js";
import { fails, findViolations } from "../../comparison/expectation.js";
import type { Fixture } from "../../suites/golden/fixture.js";
import { expectationsOf, scenarioOf } from "../../suites/golden/golden-checks.js";
import type { Outcome } from "./outcome.js";

const hasOnly = (object: object, keys: string[]): boolean =>
  Object.keys(object).every((key) => keys.includes(key));

const isRecordedField = (field: string): boolean =>
  field === "session.thinkingLevel" ||
  (field.startsWith("body.") && isThinkingPath(field.slice("body.".length)));

/** The release's turns, if the fixture is no more than a recording covers: messages to one model, with no config. */
function recordedTurns(fixture: Fixture, release: string): Answer[] | undefined {
  const scenario = scenarioOf(fixture);
  if (!hasOnly(scenario, ["model", "stored", "steps"])) return undefined;

  const served = serveModel(openScope({ release }), { model: scenario.model });
  // How a directive is read is not in a recording. It is known where the whole suite was run.
  const { listed, whole } = releaseDeviations(release);
  const knowsDirectives = listed === release && whole;

  const turns: Answer[] = [];
  for (const step of scenario.steps) {
    if (!("send" in step) || !hasOnly(step, ["send"])) return undefined;
    if (step.send.includes("/") && !knowsDirectives) return undefined;
    const turn = answerTurn(served, turns.at(-1)?.session ?? scenario.stored ?? {}, step.send);
    if (turn.basis !== "recorded") return undefined;
    // A stored level that the menu lacks is remapped, which was not recorded.
    if (turn.settings.thinking.value !== turn.settings.thinking.winner.value) return undefined;
    turns.push(turn);
  }
  return turns;
}

/** How a fixture goes on a release, where the release's recordings and known deviations decide it. */
export function recordedOutcome(fixture: Fixture, release: string): Outcome | undefined {
  const expectations = expectationsOf(fixture, specFor({ release }));
  const turns = expectations.every(({ field }) => isRecordedField(field)) && recordedTurns(fixture, release);
  if (!turns) return undefined;
  if (turns.some(({ refusal }) => refusal)) return { result: "fails", source: "recording" };

  const observations = turns.map((turn) => ({ ...seenTurnOf(turn), previews: [] }));
  const violations = findViolations(expectations, observations);
  if (violations.length === 0) return { result: "passes", source: "recording" };
  // Whether a difference from a `practice` rule fails is weighed on the whole request.
  return violations.some((violation) => fails(violation))
    ? { result: "fails", source: "recording" }
    : undefined;
}
