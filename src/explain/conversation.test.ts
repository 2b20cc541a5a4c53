import { expect, it } from "vitest";
import { explainAgainst } from "../../conformance/against/play-against.js";
import { referenceTarget } from "../../conformance/targets/reference/index.js";
import { specFor } from "../spec/revisions.js";
import { resolve } from "./resolve.js";

const [GPT, GEMINI, OPUS] = ["openai/gpt-5.5", "google/gemini-2.5-pro", "anthropic/claude-opus-4-7"];
const spec = specFor({ revision: "2026.9" });

const defaults = (more = {}) => ({
  agents: { defaults: { model: { primary: GPT, fallbacks: [OPUS] }, ...more } },
});
const last = (messages, config: object = defaults(), options = {}) =>
  resolve(messages, { config, spec, ...options }).turns.at(-1);

it.each([
  [["/think high", "/new", "hi"], GPT, "high"],
  [[`/model ${GEMINI}`, "/think low", "/reset", "hi"], GEMINI, "low"],
  [["/think xhigh", `/model ${GEMINI} -s`, "/model default", "hi"], GPT, "high"],
  [["/think xhigh", `/model ${OPUS}`, `/model:${GPT}`, "hi"], GPT, "xhigh"],
  [[`/model ${OPUS} /think max`, "hi"], OPUS, "max"],
  [[`/model ${OPUS} /think max hi`, "hi"], OPUS, "off"],
])("after %j is on %s at %s", (messages, model, thinking) => {
  expect(last(messages)).toMatchObject({ model, effective: { thinking } });
});

it("gives a chosen model no fallbacks", () => {
  expect(last([`/model ${GEMINI}`, "hi"]).fallbacks).toEqual([]);
  expect(last([`/model ${GEMINI}`, `/model ${GPT}`, "hi"]).fallbacks).toMatchObject([{ model: OPUS }]);
});

it.each([
  [defaults({ models: { [OPUS]: {} } }), GPT],
  [defaults({ models: { "google/*": {} } }), GEMINI],
  [defaults({ models: { [GEMINI]: {} }, modelPolicy: { allow: [OPUS] } }), GPT],
  [defaults({ models: { [OPUS]: {} }, modelPolicy: { allow: [] } }), GEMINI],
  [{ ...defaults({ models: { [OPUS]: {} } }), meta: { migrations: { modelPolicyAllowlist: true } } }, GEMINI],
])("with %j, choosing Gemini leaves the session on %s", (config, model) => {
  expect(last([`/model ${GEMINI}`, "hi"], config).model).toBe(model);
});

it("lets no unauthorised sender choose a model", () => {
  expect(last([`/model ${GEMINI}`, "hi"], defaults(), { sender: { authorized: false } }).model).toBe(GPT);
});

it.each([
  [{ group: "-100" }, OPUS],
  [{ group: "-100:topic:7" }, OPUS],
  [{ group: "-200", id: "42" }, GPT],
  [{ id: "42" }, GEMINI],
])("gives the chat %j the model %s", (sender, model) => {
  const config = { ...defaults(), channels: { modelByChannel: { telegram: { "-100": OPUS, 42: GEMINI } } } };

  expect(last("hi", config, { sender: { channel: "telegram", ...sender } }).model).toBe(model);
});

it.each(["/model", "/model list", `/model ${GEMINI} -g`, `/new ${GEMINI}`, `/model ${GEMINI} /elevated on`])(
  "has no answer for %s",
  (message) => expect(() => last(message)).toThrow("does not model"),
);

it("gives a target the settings of each model that is chosen", async () => {
  const models = { "a/one": { alias: "one" }, "a/two": { alias: "two", params: { thinking: "low" } } };
  const rows = ["one", "two"].map((id) => ({
    id,
    reasoning: true,
    compat: { supportsReasoningEffort: true },
  }));
  const config = {
    agents: { defaults: { model: "one", models } },
    models: {
      providers: { a: { api: "openai-completions", baseUrl: "https://a.example.com/v1", models: rows } },
    },
  };
  const messages = ["/model two", "hi", `/model ${GEMINI}`, "hi", "/model default", "hi"];

  const { turns } = (await explainAgainst(referenceTarget(spec), messages, { config, spec })).resolved;

  expect(turns.flatMap(({ against }) => against).filter(({ differs }) => differs)).toEqual([]);
  expect(turns.flatMap(({ requests }) => requests).map(({ body }) => body.reasoning_effort)).toEqual([
    "low",
    "low",
    "medium",
  ]);
});
