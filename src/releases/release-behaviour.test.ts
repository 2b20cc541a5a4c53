import { describe, expect, it } from "vitest";
import { createContext } from "../resolver/context.js";
import { resolveTurns } from "../resolver/turn.js";
import type { Deviation } from "./deviation.js";
import { releaseBehaviour } from "./release-behaviour.js";
import { releaseTurns } from "./release-turns.js";

const model = "openai/gpt-5.5";

describe("releaseBehaviour", () => {
  const deviation = (id, rule, when, instead): Deviation => ({ id, rule, when, instead, reason: id });
  const deviations = [
    deviation("inline", "order.inline", { message: "^/t \\w+ " }, { asIfSent: "" }),
    deviation("alias", "think.alias.xhigh", { message: "x_high" }, { asIfSent: "big" }),
    deviation(
      "effort",
      "openai.effort",
      { level: ["low"] },
      { fields: { "body.reasoning.effort": "minimal" } },
    ),
    deviation("same", "openai.effort", { level: ["high"] }, { fields: { "body.reasoning.effort": "high" } }),
  ];
  const behaviour = (...messages) => {
    const context = createContext({ model });
    const turns = resolveTurns(context, messages);
    const played = releaseTurns(context, {}, turns, deviations);
    return turns.map((turn, index) => releaseBehaviour(turn, played[index]));
  };
  const effort = (reference, release) => [
    { field: "body.reasoning.effort", reference: `"${reference}"`, release: `"${release}"` },
  ];

  it("resolves the message that the release acts on", () => {
    expect(behaviour("/t low hi")).toMatchObject([
      { deviations: [{ id: "inline" }], differences: effort("low", "medium") },
    ]);
  });

  it("shows the fields that a deviation states", () => {
    expect(behaviour("/t low", "hi")).toMatchObject([
      undefined,
      { deviations: [{ id: "effort" }], differences: effort("low", "minimal") },
    ]);
  });

  it("says nothing where the result is the same", () => {
    expect(behaviour("/t medium hi", "/t high", "hi")).toEqual([undefined, undefined, undefined]);
  });

  it("carries a level that the release did not store into later turns", () => {
    expect(behaviour("/t x_high", "hi")[1]).toEqual({
      deviations: [],
      differences: [
        { field: "session.thinkingLevel", reference: '"xhigh"', release: "absent" },
        ...effort("xhigh", "medium"),
      ],
    });
  });
});
