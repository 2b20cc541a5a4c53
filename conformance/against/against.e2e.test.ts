import { expect, it, onTestFinished } from "vitest";
import { configOf } from "../../src/config/test-support.js";
import { openTarget } from "../targets/open-target.js";
import { explainAgainst } from "./play-against.js";

it("agrees with a real release on a user's config, but for the inline level that the release ignores", async () => {
  const { target, spec } = await openTarget("openclaw@2026.7.1-beta.2", { workers: 1 });
  onTestFinished(() => target.close());
  const row = { id: "M", reasoning: true, compat: { supportsReasoningEffort: true } };
  const { value: config } = configOf({
    channels: { telegram: { botToken: "never forwarded" } },
    models: {
      providers: {
        acme: { baseUrl: "https://<tenant>.example.com/v1", api: "openai-completions", models: [row] },
      },
    },
    agents: {
      defaults: { thinkingDefault: "high" },
      list: [{ id: "ops", model: "acme/M", thinkingDefault: "low" }],
    },
  });
  const { resolved } = await explainAgainst(target, ["hi", "/t high hi"], { config, spec });
  const [plain, inline] = resolved.turns.map(({ against }) => against);

  const field = "body.reasoning_effort";
  expect(plain).toContainEqual({ field, reference: "low", target: "low", differs: false });
  expect([...plain!, ...inline!].filter(({ differs }) => differs)).toEqual([
    { field, reference: "high", target: "low", differs: true },
  ]);
});
