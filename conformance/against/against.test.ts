import { describe, expect, it } from "vitest";
import { createContext } from "../../src/resolver/context.js";
import { resolveTurns } from "../../src/resolver/resolve.js";
import { specFor } from "../../src/spec/revisions.js";
import type { Deviation } from "../baselines/deviation.js";
import { referenceTarget } from "../targets/reference/index.js";
import type { Target } from "../targets/target.js";
import { releaseBehaviour } from "./known-deviations.js";
import { playAgainst } from "./play-against.js";

const model = "openai/gpt-5.5";

describe("playAgainst", () => {
  const reference = referenceTarget(specFor());
  const differences = async (target, options, ...messages) => {
    const context = createContext(options);
    const compared = await playAgainst(target, context, {}, resolveTurns(context, messages));
    return compared.map((fields) => fields.filter(({ differs }) => differs));
  };

  it.each([
    { list: [{ id: "Ops", thinkingDefault: "low", fastModeDefault: true }] },
    {
      entries: {
        ops: { models: { [model]: { params: { thinking: "xhigh" } } }, params: { serviceTier: "flex" } },
      },
    },
    { defaults: { thinkingDefault: "high", models: { "OpenAI/GPT-5.5": { params: { thinking: "off" } } } } },
  ])("gives a target every setting that matters in %j", async (agents) => {
    expect(await differences(reference, { config: { agents }, model }, "hi", "/t high", "/status")).toEqual([
      [],
      [],
      [],
    ]);
  });

  it("marks what a target does otherwise", async () => {
    const deaf: Target = {
      ...reference,
      async open(scenario, providerFetch) {
        const player = await reference.open(scenario, providerFetch);
        return { step: () => player.step({ send: "hi" }) };
      },
    };
    const [inline, alone] = await differences(deaf, { model }, "/t high hi", "/t low");
    expect(inline).toEqual([
      { field: "body.reasoning.effort", reference: "high", target: "medium", differs: true },
    ]);
    expect(alone!.map(({ field }) => field)).toEqual(
      expect.arrayContaining(["replies", "session.thinkingLevel", "prompt"]),
    );
  });

  it("never calls it agreement when the target cannot play or shows nothing", async () => {
    const blind = { ...reference, capabilities: { features: [] } };
    await expect(differences(blind, { model }, "/t high")).rejects.toThrow("does not support directives");
    await expect(differences(blind, { model }, "hi")).rejects.toThrow("nothing that could be compared");
  });
});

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
    return releaseBehaviour(context, {}, resolveTurns(context, messages), deviations);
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
