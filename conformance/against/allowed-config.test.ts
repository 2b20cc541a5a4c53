import { expect, it } from "vitest";
import { chooseSubject } from "../../src/explain/subject.js";
import { specFor } from "../../src/spec/revisions.js";
import { allowedConfig } from "./allowed-config.js";

const configOf = (acme) => ({ models: { providers: { acme } } });

/** With the config as it is written, since reading it would already take out most secrets. */
function allowed(acme) {
  const config = configOf(acme);
  const { context } = chooseSubject({ config, model: "acme/m", spec: specFor() }).served;

  return allowedConfig({ ...context, config });
}

it("passes on every setting that an answer uses", () => {
  const row = {
    id: "m",
    thinkingLevelMap: { high: "deep", off: null },
    compat: {
      supportsTools: false,
      supportedReasoningEfforts: ["low", "Turbo"],
      reasoningEffortMap: { high: "Turbo" },
    },
    params: {
      canonicalModelId: "claude-opus-4-6",
      maxTokens: 2000,
      chat_template_kwargs: { enable_thinking: false },
    },
  };
  const acme = {
    baseUrl: "https://acme.example/v1",
    maxTokens: 4000,
    params: { think: true },
    models: [row],
  };

  expect(allowed(acme)).toEqual(configOf(acme));
});

it.each([`sk-${"made-up-".repeat(3)}`, "a1".repeat(16)])("passes on no secret such as %s", (secret) => {
  const row = {
    id: "m",
    thinkingLevelMap: { high: secret },
    compat: { reasoningEffortMap: { high: secret }, other: true },
    params: { canonicalModelId: `claude-${secret}`, chat_template_kwargs: { [secret]: true } },
  };

  expect(allowed({ apiKey: secret, params: { maxTokens: secret }, models: [row] })).toEqual(
    configOf({ models: [{ id: "m" }] }),
  );
});
