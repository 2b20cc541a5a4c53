import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import type { RuleId } from "../../../../src/spec/rules.js";
import type { Claim } from "../../../runner/judge.js";
import { anyOf } from "../generators/any-of.js";
import { MARKS } from "../generators/probe.js";
import { chunked } from "../generators/text.js";
import type { Property } from "../property.js";
import type { World } from "../world.js";

interface Shape {
  rule: RuleId;
  text(thought: string): string;
  /** The reasoning comes in the wire format's own field. */
  isNative?: true;
}

const { answer, reasoning: secret } = MARKS;

const SHAPES: Shape[] = [
  { rule: "tags.closed", text: (thought) => `<think>${thought}</think>${answer}` },
  { rule: "tags.closed", text: (thought) => `${answer}\n<think>${thought}</think>` },
  {
    rule: "tags.closed",
    text: (thought) => `<think>${thought}</think>\n${answer} <think>${thought}</think>`,
  },
  { rule: "tags.unclosed", text: (thought) => `${answer}\n<think>${thought}` },
  { rule: "tags.unclosed", text: (thought) => `<think>${thought}</think>${answer} <think>${thought}` },
  { rule: "reasoning.hidden", text: () => answer, isNative: true },
  // With nothing else to deliver, the text inside the tag is the answer.
  { rule: "tags.wrapping", text: () => `<think>${answer}` },
];

const THOUGHTS = [secret, `Ask the ${secret}.\n\nThen answer.`, `Is 1 < 2? The ${secret} says so.`];

function hiddenClaims({ home, models }: World): Arbitrary<Claim> {
  // Tags come from local models. One model for every scenario spares a real host a config change each time.
  const local = models.find(({ model }) => model.startsWith("custom/"));
  // The page speaks of local models alone, and a hosted model's answer may mention a tag.
  const shapes = SHAPES.filter(({ rule }) => local || rule !== "tags.unclosed");
  const cuts = fc.array(fc.nat(99), { maxLength: 8 });
  const before = anyOf([[], ["/reasoning off"], ["/reasoning on", "/reasoning off"], ["/reasoning stream"]]);
  return fc.tuple(anyOf(shapes), anyOf(THOUGHTS), cuts, before).map(([shape, thought, places, messages]) => {
    const { rule } = shape;
    const scripted = {
      text: chunked(shape.text(thought), places),
      ...(shape.isNative && { reasoning: thought }),
    };
    const step = messages.length;
    return {
      scenario: {
        ...(local ?? home),
        steps: [...messages.map((send) => ({ send })), { send: "hello", answers: [scripted] }],
      },
      observed: ["replies"],
      expect: () => [
        { rule, step, field: "replies", expected: { contains: answer, lacks: [secret, "think>"] } },
      ],
    };
  });
}

export const DELIVERY_LAWS: Property[] = [
  {
    id: "laws/hidden-reasoning-never-shows",
    rules: [...new Set(SHAPES.map(({ rule }) => rule))],
    share: 0.7,
    claims: hiddenClaims,
  },
];
