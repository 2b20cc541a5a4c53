import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { sentFieldsOf } from "../../../../src/providers/sent-fields.js";
import { exactly } from "../../../../src/releases/matcher.js";
import type { Expectation } from "../../../comparison/expectation.js";
import type { CapturedRequest } from "../../../protocol/observation.js";
import type { Answer, Scenario } from "../../../protocol/scenario.js";
import type { Claim } from "../../../runner/judge.js";
import { anyOf } from "../generators/any-of.js";
import { MARKS } from "../generators/probe.js";
import type { Property } from "../property.js";
import type { World } from "../world.js";
import { callsModel, sameEffect, type Citation } from "./relations.js";

const LEVELS = anyOf(["high", "low", "medium", "off"]);

const TOOL_CALL: Answer = { reasoning: MARKS.reasoning, tool: { name: "probe", args: { query: "tides" } } };
const NOT_FOUND: Answer = { error: { status: 404, message: "The model was not found." } };

/** The cited step's last request has the thinking and speed fields of another request. */
function endsLike(
  citation: Citation,
  last: CapturedRequest | undefined,
  other: CapturedRequest,
): Expectation[] {
  if (!last) return [callsModel(citation)];

  const wanted = sentFieldsOf(other.body);
  return Object.keys({ ...wanted, ...sentFieldsOf(last.body) }).map((path) => ({
    ...citation,
    field: `requests.-1.body.${path}`,
    expected: exactly(wanted[path]),
  }));
}

function toolLoopClaims({ home, models }: World): Arbitrary<Claim> {
  // The Claude CLI runs its own tools.
  const looping = models.filter(({ model }) => !model.startsWith("claude-cli/"));

  return fc.tuple(anyOf(looping.length > 0 ? looping : [home]), LEVELS).map(([setup, thinkingLevel]) => ({
    scenario: { ...setup, stored: { thinkingLevel }, steps: [{ send: "hello", answers: [TOOL_CALL] }] },
    observed: ["requests", "history"],
    expect([seen]) {
      const citation = { rule: "replay.keeps-level", step: 0 } as const;
      const [first, second] = seen?.requests ?? [];
      // A refusal is a failure of its own, and ends the loop.
      if (first?.refusal) return [];

      return first && second
        ? endsLike(citation, second, first)
        : [{ ...citation, field: "requests", expected: { count: 2 } }];
    },
  }));
}

function resetClaims({ home, spec }: World): Arbitrary<Claim> {
  return fc.tuple(LEVELS, anyOf(["/new", "/reset"])).map(([thinkingLevel, command]) => {
    const steps = ["hello", command, "hello"].map((send) => ({ send }));
    const scenario: Scenario = { ...home, stored: { thinkingLevel }, steps };

    return {
      scenario,
      observed: ["requests"],
      expect: (seen) => sameEffect({ scenario, spec, seen }, { rule: "reset.keeps-level", step: 2 }, 0),
    };
  });
}

function failoverClaims({ home, models }: World): Arbitrary<Claim> {
  const others = models.filter(({ model }) => /^(?:anthropic|google)\//.test(model) && model !== home.model);

  return fc.tuple(anyOf(others.length > 0 ? others : [home]), LEVELS).map(([{ model }, thinkingLevel]) => ({
    scenario: {
      ...home,
      config: { ...home.config, agents: { defaults: { model: { fallbacks: [model] } } } },
      stored: { thinkingLevel },
      steps: [{ send: "hello", answers: [NOT_FOUND] }, { send: `/model ${model}` }, { send: "hello" }],
    },
    observed: ["requests"],
    expect([failed, , chosen]) {
      const rule = "failover.level";
      const asChosen = chosen?.requests[0];

      return asChosen
        ? endsLike({ rule, step: 0 }, failed?.requests.at(-1), asChosen)
        : [callsModel({ rule, step: 2 })];
    },
  }));
}

export const CONVERSATION_LAWS: Property[] = [
  { id: "laws/tool-loop-keeps-its-level", rules: ["replay.keeps-level"], share: 0.2, claims: toolLoopClaims },
  { id: "laws/reset-keeps-the-level", rules: ["reset.keeps-level"], share: 0.1, claims: resetClaims },
  { id: "laws/fallback-sends-as-if-chosen", rules: ["failover.level"], share: 0.1, claims: failoverClaims },
];
