import { describe, expect, it } from "vitest";
import { specFor } from "../../../src/spec/revisions.js";
import { agreement } from "./agreement.js";
import { partAbout } from "../inspect/plugin-config.js";
import { declaring, lifting } from "./configs.js";
import { routeOf } from "./route.js";
import { selectModels } from "./select-models.js";
import { entry, listing, ROUTE } from "./test-support.js";

const spec = specFor();
const LISTINGS = [
  listing({ manifest: entry({ id: "org/large" }, { id: "graded" }, { id: "mini-4" }, "junk") }),
  listing({}, "ollama"),
  listing({}, "claude-cli"),
];
const refs = (...patterns) => selectModels(LISTINGS, patterns, spec).map(({ ref }) => ref);
const modelIn = (entries, name = "m", on = spec) => selectModels([listing(entries)], [name], on)[0];
const rowsOf = (config) => config.models.providers.acme.models;

describe("choosing models", () => {
  it("selects by glob, with or without the provider, and each model once", () => {
    expect(refs()).toEqual(["acme/org/large", "acme/graded", "acme/mini-4"]);
    expect(refs("*LARGE", "acme/org/*", "graded")).toEqual(["acme/org/large", "acme/graded"]);
  });

  it("takes a name that the catalog lacks, on the provider that it names", () => {
    expect(refs("org/new", "mini-5", "claude-cli/claude-opus-4-8")).toEqual([
      "acme/org/new",
      "acme/mini-5",
      "claude-cli/claude-opus-4-8",
    ]);
  });

  it.each([
    ["gradde", "Did you mean graded?"],
    ["acme/gradd", "Did you mean acme/graded?"],
    ["acne/graded", "Did you mean acme/graded?"],
    ["tiny*", "The plugin lists acme/org/large, acme/graded, acme/mini-4."],
    ["acme/", "matches no model"],
  ])("refuses %s", (name, advice) => {
    expect(() => refs(name)).toThrow(advice);
  });

  it("says what a plugin that lists nothing needs", () => {
    const empty = listing({}, "acme", ["Its catalog looked for ACME_URL, which is not set."]);
    expect(() => selectModels([empty], [], spec)).toThrow(/ACME_URL.*--env.*--model-list.*-m acme\/MODEL/s);
  });
});

describe("the row that users get", () => {
  const [plain, fixed] = [{}, { compat: { supportsReasoningEffort: true } }].map((facts) =>
    entry({ id: "m", reasoning: true, ...facts }),
  );

  it("is the one that onboarding writes, filled in by a host that does so", () => {
    const entries = { manifest: fixed, onboarding: entry({ id: "m", reasoning: false }) };
    expect(modelIn(entries).row).toEqual({ ...fixed.models[0], reasoning: false });
    expect(modelIn(entries, "m", specFor({ revision: "2026.7" })).row).toEqual({ id: "m", reasoning: false });
  });

  it("is a finding when the plugin's sources disagree", () => {
    expect(agreement.faults(modelIn({ manifest: fixed, onboarding: plain, catalog: plain }))).toMatchObject([
      {
        evidence:
          "compat.supportsReasoningEffort is absent in onboarding, true in the manifest, absent in catalog.run.",
      },
    ]);
  });

  it("is none for the user's own row, or for a fact that is only spelt out", () => {
    expect(agreement.faults(modelIn({ manifest: fixed, config: plain }))).toEqual([]);
    const speltOut = entry({ id: "m", reasoning: false, api: ROUTE.api, contextWindow: 1 });
    expect(agreement.faults(modelIn({ manifest: entry({ id: "m" }), catalog: speltOut }))).toEqual([]);
  });
});

describe("a route", () => {
  it.each([
    ["no entry", {}],
    ["no api", { catalog: { baseUrl: ROUTE.baseUrl } }],
    ["a URL from an empty variable", { catalog: { ...ROUTE, baseUrl: "/api/v2" } }],
    ["a URL from an unset variable", { catalog: { ...ROUTE, baseUrl: "https://undefined/v1" } }],
    ["a template", { manifest: { ...ROUTE, baseUrl: "https://<account>.acme.example" } }],
    ["rows of several formats", { manifest: entry({ id: "one" }, { id: "two", api: "anthropic-messages" }) }],
  ])("is not guessed from %s", (_name, entries) => {
    expect(routeOf(modelIn(entries))).toBeUndefined();
    expect(declaring({}, [modelIn(entries)], spec)).toEqual({});
  });

  it("is the format that all rows speak, the user's own URL, or the specification's", () => {
    const manifest = entry({ id: "one", api: "openai-responses" });
    const config = { baseUrl: "https://eu.acme.example" };
    expect(routeOf(modelIn({ manifest, config }))).toEqual({ ...config, api: "openai-responses" });
    expect(routeOf(selectModels(LISTINGS, ["ollama/qwen3"], spec)[0])).toMatchObject({ api: "ollama" });
  });
});

describe("a config", () => {
  const manifest = entry(
    { id: "m", thinkingLevelMap: { max: null }, status: "new" },
    { id: "claude", api: "anthropic-messages" },
  );
  const models = selectModels([listing({ manifest })], [], spec);

  it("declares each model on its own route, without what the host's schema refuses", () => {
    expect(rowsOf(declaring({}, models, spec))).toEqual([
      { id: "m", thinkingLevelMap: { max: null } },
      { id: "claude", api: "anthropic-messages" },
    ]);
    expect(rowsOf(declaring({}, models, specFor({ revision: "2026.5" })))[0]).toEqual({ id: "m" });
  });

  it("lifts the clamp only where the row is silent", () => {
    expect(rowsOf(lifting({}, models, spec))[0].thinkingLevelMap).toEqual({ xhigh: "xhigh", max: null });
  });

  it("gives a gateway only what is about the plugin", () => {
    const params = { params: { thinking: "low" } };
    const secrets = { apiKey: "k", localService: { command: "run" }, headers: { key: { source: "exec" } } };
    const config = {
      channels: { telegram: {} },
      models: { providers: { Acme: { ...ROUTE, ...secrets }, other: ROUTE } },
      agents: {
        defaults: { models: { "acme/m": { ...params, alias: "m" }, "acme/n": {}, "other/m": params } },
      },
      plugins: {
        load: { paths: ["/x"] },
        entries: { own: { config: { region: "eu" } }, other: { config: {} } },
      },
    };
    expect(partAbout(config, "own", ["acme"])).toEqual({
      models: { providers: { acme: ROUTE } },
      agents: { defaults: { models: { "acme/m": params } } },
      plugins: { entries: { own: { config: { region: "eu" } } } },
    });
  });
});
