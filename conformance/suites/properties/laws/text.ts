import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import type { Spec } from "../../../../src/spec/revisions.js";
import type { Expectation } from "../../../comparison/expectation.js";
import { matches } from "../../../../src/releases/matcher.js";
import type { Observation } from "../../../protocol/observation.js";
import type { Claim } from "../../../runner/judge.js";
import { anyOf } from "../generators/any-of.js";
import { plainly, someTyped, sureChoices, together, typed } from "../generators/directives.js";
import { phrase, placement, prose, proseWithNearMisses } from "../generators/text.js";
import type { Property } from "../property.js";
import type { World } from "../world.js";
import { sessionIs, type Citation } from "./relations.js";

/** The model gets these words and, where the page promises it, this spacing. */
function reachesModel(citation: Citation, text: string, spec: Spec, [seen]: Observation[]): Expectation {
  const hasSameWords = matches(seen!.prompt, { words: text });
  return hasSameWords && spec.has("directive.spacing-kept")
    ? { ...citation, rule: "directive.spacing-kept", field: "prompt", expected: text }
    : { ...citation, field: "prompt", expected: { words: text } };
}

function aroundDirectives(world: World): Arbitrary<Claim> {
  return fc.tuple(someTyped(sureChoices(world), 2), placement(prose)).map(([directives, place]) => {
    const { text, via } = together(directives);
    const { message, rest } = place(text);
    const citation: Citation = { rule: "directive.stripped", via, step: 0 };
    return {
      scenario: { ...world.home, steps: [{ send: message }] },
      observed: ["prompt"],
      // The page does not say which separator goes with which of two directives.
      expect: (seen) => [
        directives.length === 1
          ? reachesModel(citation, rest, world.spec, seen)
          : { ...citation, field: "prompt", expected: { words: rest } },
      ],
    };
  });
}

/** The name may stay or go. Two words follow it, because a last word may be read as a bad level. */
function aroundBareName({ home, settings }: World): Arbitrary<Claim> {
  return fc.tuple(phrase(), anyOf(settings), phrase(2)).map(([before, setting, after]) => {
    const message = `${before} ${plainly({ setting, value: "" })} ${after}`;
    const expected = { oneOf: [{ words: `${before} ${after}` }, { words: message }] };
    return {
      scenario: { ...home, steps: [{ send: message }] },
      observed: ["prompt"],
      expect: () => [{ rule: "directive.stripped", step: 0, field: "prompt", expected }],
    };
  });
}

export const TEXT_LAWS: Property[] = [
  {
    id: "laws/other-words-reach-the-model",
    rules: ["directive.stripped", "directive.spacing-kept"],
    share: 1,
    claims: (world) => fc.oneof(aroundDirectives(world), aroundBareName(world)),
  },
  {
    id: "laws/near-misses-are-plain-text",
    rules: ["directive.plain-text", "directive.spacing-kept"],
    share: 0.5,
    claims: ({ home, spec }) =>
      proseWithNearMisses.map((send) => {
        const citation: Citation = { rule: "directive.plain-text", step: 0 };
        return {
          scenario: { ...home, steps: [{ send }] },
          observed: ["prompt"],
          expect: (seen) => [reachesModel(citation, send, spec, seen), ...sessionIs(citation, {})],
        };
      }),
  },
  {
    id: "laws/unauthorised-senders-set-nothing",
    rules: ["directive.unauthorized"],
    share: 0.2,
    claims: (world) =>
      fc.tuple(typed(anyOf(sureChoices(world))), phrase()).map(([{ text }, words]) => {
        const message = `${words} ${text}`;
        const rule = "directive.unauthorized";
        return {
          // Alone, a directive may be ignored or passed on; the page allows both.
          scenario: {
            ...world.home,
            sender: { authorized: false },
            steps: [{ send: text }, { send: message }],
          },
          observed: ["prompt", "session"],
          expect: () => [
            ...[0, 1].flatMap((step) => sessionIs({ rule, step }, {})),
            { rule, step: 1, field: "prompt", expected: { words: message } },
          ],
        };
      }),
  },
];
