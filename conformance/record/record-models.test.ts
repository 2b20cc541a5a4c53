import { beforeEach, describe, expect, it } from "vitest";
import { configOf } from "../../src/config/test-support.js";
import type { RecordingKey } from "../../src/releases/recordings/own.js";
import { useOwnFolder } from "../../src/releases/recordings/test-support.js";
import { openScope } from "../../src/releases/scope.js";
import type { Scenario } from "../protocol/scenario.js";
import { ConfigRefusedError } from "../targets/target.js";
import { keysInConfig, keysMatching } from "./choose-models.js";
import { measureModel } from "./measure-model.js";
import { menuInReply } from "./read-menu.js";
import { recordModels, type Outcome } from "./record-models.js";
import type { Stage } from "./studio.js";
import { configOf as configOfTake, takesOf } from "./takes.js";

const URL = "https://api.acme.example/v1/chat/completions";

/** A release that says that its default is `low`, and sends what `bodyFor` gives. */
function stageOf(bodyFor: (scenario: Scenario) => object | undefined): Stage {
  const play: Stage["play"] = (scenario) => {
    const body = bodyFor(scenario);
    const requests = body ? [{ url: URL, format: "chat-completions", body: { model: "m", ...body } }] : [];
    const quiet = { previews: [], session: {}, prompt: null };
    return Promise.resolve([
      { ...quiet, requests, replies: [body ? "ok" : "Unknown model"] },
      {
        ...quiet,
        requests: [],
        replies: ["Current thinking level: low.\nOptions: default, off, low, high."],
      },
    ]);
  };
  return { concurrency: 1, play };
}

const effort = ({ stored }: Scenario, unset = "low") => ({
  reasoning_effort: stored?.thinkingLevel ?? unset,
});
const keyFor = (model: string, setup = {}): RecordingKey => ({
  release: "2026.9.6",
  model,
  auth: "api-key",
  setup,
});

describe("measuring a model", () => {
  it("gives the route, menu, default, each level's fields and what fast mode changes", async () => {
    const stage = stageOf((scenario) => ({
      ...effort(scenario),
      ...(scenario.stored?.fastMode && { model: "m-fast", service_tier: "priority" }),
    }));

    expect(await measureModel(stage, "acme/m", { withFast: true })).toEqual({
      format: "chat-completions",
      url: URL,
      menu: [{ id: "off" }, { id: "low" }, { id: "high" }],
      defaultLevel: "low",
      levels: {
        off: { fields: { reasoning_effort: "off" } },
        low: { fields: { reasoning_effort: "low" } },
        high: { fields: { reasoning_effort: "high" } },
      },
      fast: { on: { model: "m-fast", service_tier: "priority" }, off: {} },
    });
  });

  it("notices a release that runs at another level than the default that it names", async () => {
    const stage = stageOf((scenario) => effort(scenario, "high"));
    const { levels, unset } = await measureModel(stage, "acme/m", { withFast: false });

    expect(levels.low?.fields).toEqual({ reasoning_effort: "low" });
    expect(unset?.fields).toEqual({ reasoning_effort: "high" });
  });

  it("reads a switch's label, and leaves other labels to the picker", () => {
    expect(menuInReply("Current thinking level: off.\nOptions: off, on.")?.menu).toEqual([
      { id: "off" },
      { id: "low", label: "on" },
    ]);
    expect(menuInReply("Current thinking level: off.\nOptions: off, deep.")).toBeUndefined();
  });
});

describe("recording models", () => {
  beforeEach(useOwnFolder);

  async function record(models: string[], { again = false } = {}) {
    const outcomes: Outcome[] = [];
    const stage = (staged: string[]) =>
      staged.includes("acme/refused")
        ? Promise.reject(new ConfigRefusedError("Bad config\nand a log"))
        : Promise.resolve(
            stageOf((scenario) => (scenario.model === "acme/gone" ? undefined : effort(scenario))),
          );
    await recordModels(
      {
        studio: { stage, serve() {}, narrowTo() {} },
        host: { plugins: [] },
        again,
        onOutcome: (each) => outcomes.push(each),
      },
      models.map((model) => keyFor(model)),
    );
    return Object.fromEntries(
      outcomes.map((each) => [each.key.model, "reason" in each ? each.reason : each.status]),
    );
  }

  it("goes on where it stopped, unless told to begin again", async () => {
    await record(["acme/a"]);

    expect(await record(["acme/a", "acme/b"])).toEqual({ "acme/a": "kept", "acme/b": "recorded" });
    expect(await record(["acme/a"], { again: true })).toEqual({ "acme/a": "recorded" });
  });

  it("blames only the model at fault, and gives the release's reason", async () => {
    expect(await record(["acme/a", "acme/refused", "acme/gone"])).toEqual({
      "acme/a": "recorded",
      "acme/refused": "Bad config",
      "acme/gone": "Unknown model",
    });
  });

  it("lets models share a config only when their settings agree", () => {
    const provider = { baseUrl: "https://api.acme.example/v1" };
    const params = { maxTokens: 100 };
    const takes = takesOf([
      keyFor("acme/a", { provider, row: { id: "a" } }),
      keyFor("acme/b", { provider, row: { id: "b" } }),
      keyFor("acme/a", { provider, row: { id: "a" }, params }),
    ]);

    expect(takes.map(configOfTake)).toEqual([
      { models: { providers: { acme: { ...provider, models: [{ id: "a" }, { id: "b" }] } } } },
      {
        models: { providers: { acme: { ...provider, models: [{ id: "a" }] } } },
        agents: { defaults: { models: { "acme/a": { params } } } },
      },
    ]);
  });
});

describe("choosing models", () => {
  const scope = () =>
    openScope({
      release: "2026.9.6",
      config: configOf({
        agents: {
          defaults: {
            model: { primary: "openai/gpt-5.5", fallbacks: ["xai/grok-4.3"] },
            models: { "google/gemini-2.5-pro": { alias: "big" } },
          },
        },
        models: { providers: { acme: { baseUrl: "https://api.acme.example/v1", models: [{ id: "m" }] } } },
      }),
    });
  const modelsOf = (keys: RecordingKey[]) => keys.map(({ model }) => model);

  it("takes the config's agents' models, its entries and its rows", () => {
    expect(modelsOf(keysInConfig(scope()))).toEqual([
      "openai/gpt-5.5",
      "xai/grok-4.3",
      "google/gemini-2.5-pro",
      "acme/m",
    ]);
  });

  it("takes globs, aliases and names that nothing lists, and refuses a glob that matches nothing", () => {
    const matching = (...patterns: string[]) =>
      modelsOf(keysMatching(scope(), patterns, keysInConfig(scope())));

    expect(matching("grok*", "big", "acme/new")).toEqual([
      "xai/grok-4.3",
      "google/gemini-2.5-pro",
      "acme/new",
    ]);
    expect(() => matching("nope/*")).toThrow('-m "nope/*" matches no model');
  });
});
