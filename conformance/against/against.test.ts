import { describe, expect, it } from "vitest";
import { explain } from "../../src/explain/resolve.js";
import { chooseSubject } from "../../src/explain/subject.js";
import { specFor } from "../../src/spec/revisions.js";
import { referenceTarget } from "../targets/reference/index.js";
import type { Target } from "../targets/target.js";
import { playAgainst } from "./play-against.js";

const model = "openai/gpt-5.5";

describe("playAgainst", () => {
  const reference = referenceTarget(specFor());
  const differences = async (target, options, ...messages) => {
    const subject = chooseSubject({ ...options, spec: specFor() });
    const { compared } = await playAgainst(target, subject, explain(subject, messages).turns);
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

  it("does not take a level in a reply's list of options for the current one", async () => {
    const replies = ["Current thinking level: high.\nOptions: off, low, medium, high."];
    const other = { ...reference, open: async () => ({ step: async () => ({ replies }) }) };

    expect(await differences(other, { model }, "/think")).toMatchObject([[{ field: "replies" }]]);
  });

  it("never calls it agreement when the target cannot play or shows nothing", async () => {
    const blind = { ...reference, capabilities: { features: [] } };
    await expect(differences(blind, { model }, "/t high")).rejects.toThrow("does not support directives");
    await expect(differences(blind, { model }, "hi")).rejects.toThrow("nothing that could be compared");
  });
});
