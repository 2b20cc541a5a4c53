import { expect, it } from "vitest";
import { DEEPSEEK, scratch, sound } from "../run/test-support.js";
import { certifyLibrary } from "./certify-library.js";
import { planCertification } from "./plan.js";
import { Tally } from "./tally.js";

const path = scratch();
const REQUEST = { timeout: 60, wellKnown: [], onProgress() {} };

/** A library that folds one model's efforts, and throws as SDKs do when the vendor refuses a request. */
const LIBRARY = `export default {
  capabilities: { features: ["requests", "stored"], levels: ["low", "high"] },
  catalog: { "groq/org/sound": {}, "groq/flat": {}, "openai/gpt-5.1": { levels: ["minimal", "low"] } },
  open: ({ model, stored }) => async () => {
    const [provider, ...id] = model.split("/");
    const body = { model: id.join("/"), reasoning_effort: model === "groq/flat" ? "low" : stored.thinkingLevel };
    const url = "https://api." + provider + ".com/v1/chat/completions";
    const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
    if (!response.ok) throw new Error("refused");
  },
};`;

async function certified(target, models, wellKnown = []) {
  const tally = new Tally(target.name, () => {});
  await certifyLibrary(target, { models, wellKnown, contracts: [] }, tally);
  return tally.results();
}

it("certifies a library's own models through its adapter", async () => {
  const certification = await planCertification(`module:${path("adapter.mjs", LIBRARY)}`, REQUEST);
  await certification.run();
  const { problems, payloads } = certification.report();

  expect(problems.map(({ id, cases }) => [id, ...cases].join(" ")).sort()).toEqual([
    "request.accepted openai/gpt-5.1 at minimal",
    "request.varies groq/flat",
  ]);
  expect(payloads.slice(0, 2)).toMatchObject([
    { model: "groq/org/sound", level: "low", fields: { reasoning_effort: "low" } },
    { model: "groq/org/sound", level: "high", fields: { reasoning_effort: "high" } },
  ]);
});

it("finds no error in a sound implementation that has only directives, and no catalog", async () => {
  const features = sound.capabilities.features.filter((feature) => feature !== "stored");
  const target = { ...sound, capabilities: { features, levels: ["off", "high", "max"] } };
  const { findings, payloads } = await certified(target, ["deepseek/*"], [DEEPSEEK, "openai/gpt-5.5"]);

  expect(findings).toEqual([]);
  expect(payloads.map(({ fields }) => fields.reasoning_effort)).toEqual([undefined, "high", "max"]);
});

it("reports an adapter that throws as it opens a scenario", async () => {
  const target = { ...sound, open: () => Promise.reject(new Error("no such model")) };

  expect((await certified(target, [DEEPSEEK])).findings).toMatchObject([
    { check: "request.sent", severity: "error", evidence: "The user was told: no such model" },
  ]);
});

it("judges a request after which a library with directives throws", async () => {
  const capabilities = { features: ["requests", "directives", "session"], levels: ["high", "max"] };
  const open = async (...args) => {
    const player = await sound.open(...args);
    const step = async (given) => {
      const report = await player.step(given);
      if (given.send === "hello") throw new Error("unreadable answer");
      return report;
    };
    return { step };
  };
  const { payloads } = await certified({ ...sound, capabilities, open }, [DEEPSEEK]);

  expect(payloads.map(({ fields }) => fields.reasoning_effort)).toEqual(["high", "max"]);
});

it("refuses what it cannot play", async () => {
  await expect(certified(sound, ["groq/*"], [DEEPSEEK])).rejects.toThrow("catalog");
  await expect(certified({ ...sound, capabilities: { features: ["prompt"] } }, [])).rejects.toThrow(
    "requests and stored",
  );
  await expect(planCertification("module:a.ts", { ...REQUEST, profileOnly: true })).rejects.toThrow(
    "--profile-only",
  );
});
