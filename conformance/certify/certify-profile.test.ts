import { describe, expect, it } from "vitest";
import { resolveThinkingProfile as exampleHook } from "../../examples/plugin/thinking.js";
import { resolveClaudeThinkingProfile } from "../../src/providers/claude.js";
import { REVISION_IDS, specFor } from "../../src/spec/revisions.js";
import { certifyProfile, type ProfileHook } from "./index.js";
import { probeHook } from "./profile/probe.js";
import { profileFindings } from "./profile/profile-findings.js";

const levels = (...ids: string[]) => ids.map((id) => ({ id }));
const SOUND = { levels: levels("off", "minimal", "low", "medium", "high"), defaultLevel: "medium" };
const withLevel = (level: object) => () => ({ ...SOUND, levels: [...SOUND.levels, level] });
const ranked = (ranks: Record<string, number>) => () => ({
  levels: Object.entries(ranks).map(([id, rank]) => ({ id, rank })),
});
const throwsIf =
  (isOdd: (context: Parameters<ProfileHook>[0]) => boolean): ProfileHook =>
  (context) => {
    if (isOdd(context)) throw new Error("boom");
    return SOUND;
  };

function found(hook: ProfileHook, revision?: string, id = "model") {
  const findings = certifyProfile(hook, [{ provider: "acme", id, compat: {} }], { revision });
  return findings.map(({ severity, check, message }) => `${severity} ${check}: ${message}`);
}

const growing = levels("off");

// prettier-ignore
const FAULTS: [string, ProfileHook, RegExp][] = [
  ["async", async () => SOUND, /^error profile.synchronous/],
  ["a rejected promise", () => Promise.reject(new Error("late")), /^error profile.synchronous/],
  ["a shared array that grows", () => (growing.push({ id: "low" }), { levels: growing }), /^error profile.stable/],
  ["a throw on its own model", throwsIf(() => true), /^error profile.no-throw.*the model itself$/],
  ["a throw on an unknown id", throwsIf(({ modelId }) => !/(^|\/)model$/i.test(modelId)), /^error profile.no-throw.*unknown model id$/],
  ["a throw on a prefixed id", throwsIf(({ modelId }) => modelId.includes("/")), /^error profile.no-throw.*in front$/],
  ["a throw on capitals", throwsIf(({ modelId }) => modelId === "MODEL"), /^error profile.no-throw.*capitals$/],
  ["a throw without facts", throwsIf(({ modelId, compat }) => modelId === "model" && !compat), /^error profile.no-throw.*catalog facts$/],
  ["bare strings", () => ({ levels: ["off", "low"] }), /^error profile.shape.*levels\.0/],
  ["a bare list", () => SOUND.levels, /^error profile.shape/],
  ["a rank that is no number", withLevel({ id: "max", rank: NaN }), /^error profile.shape.*levels\.5\.rank/],
  ["no levels", () => ({ levels: [] }), /^error profile.not-empty/],
  ["an unknown id", withLevel({ id: "turbo" }), /^error profile.canonical.*drops it/],
  ["an alias", withLevel({ id: "x-high" }), /^error profile.canonical.*reads it as xhigh/],
  ["a duplicate", withLevel({ id: "high", label: "deep" }), /^error profile.unique/],
  ["a default that is not offered", () => ({ ...SOUND, defaultLevel: "max" }), /^error profile.default/],
  ["on as high", () => ({ levels: [{ id: "off" }, { id: "high", label: "on" }] }), /^error profile.on-label/],
  ["ranks that move nothing", ranked({ off: 0, low: 1 }), /^warning profile.ranks/],
  ["default for defaultLevel", () => ({ levels: SOUND.levels, default: "low" }), /^error profile.keys/],
  ["no answer for any model", () => undefined, /^warning profile.answers/],
  ["no off", () => ({ levels: levels("low", "high") }), /^warning profile.off.*thinks at low/],
];

describe("certifyProfile", () => {
  it.each(FAULTS)("reports %s, and nothing else", (_name, hook, finding) => {
    expect(found(hook)).toEqual([expect.stringMatching(finding)]);
  });

  it("proves that ranks on another scale make a level jump", () => {
    expect(found(ranked({ off: 0, low: 1, medium: 2, high: 3 }))).toEqual([
      expect.stringMatching(/^warning profile.ranks/),
      "error profile.remap: a stored minimal runs as high, although low is nearer",
      "error profile.remap: a stored adaptive runs as high, although medium is nearer",
    ]);
  });

  it("only warns of a jump that an older host makes by itself", () => {
    const hook = () => ({ levels: levels("off", "low", "high") });
    expect(found(hook, "2026.9")).toEqual([]);
    expect(found(hook, "2026.7")).toEqual([
      expect.stringMatching(/^warning profile.remap.*minimal runs as high/),
    ]);
  });

  it("only warns of a level that an older host lacks", () => {
    expect(found(withLevel({ id: "ultra" }), "2026.5")).toEqual([
      expect.stringMatching(/^warning profile.canonical/),
    ]);
  });

  it("compares a Claude model with the shared profile", () => {
    const id = "anthropic/claude-opus-4-7";
    expect(found(() => SOUND, undefined, id)).toEqual([
      expect.stringMatching(/^warning profile.claude-proxy/),
    ]);
    const shared: ProfileHook = ({ modelId }) => resolveClaudeThinkingProfile(modelId);
    expect(certifyProfile(shared, [id, "anthropic/claude-fable-5"])).toEqual([]);
  });

  it.each(REVISION_IDS)("finds nothing in sound graded and binary hooks in revision %s", (revision) => {
    expect(certifyProfile(exampleHook, ["acme/graded", "binary", "acme/other"], { revision })).toEqual([]);
    expect(found(ranked({ off: 0, minimal: 10, low: 25, high: 40 }), revision)).toEqual([]);
  });

  it("holds a profile against the row's reasoning flag", () => {
    const checks = (profile: object, reasoning: boolean, revision?: string) =>
      certifyProfile(() => profile, [{ id: "model", reasoning }], { revision }).map(({ check }) => check);
    expect(checks(SOUND, false)).toEqual(["profile.menu"]);
    expect(checks(SOUND, false, "2026.5")).toEqual([]);
    expect(checks({ ...SOUND, preserveWhenCatalogReasoningFalse: true }, false)).toEqual([]);
    expect(checks({ levels: levels("off") }, true)).toEqual(["profile.reasoning"]);
    expect(checks({ levels: levels("off") }, false)).toEqual([]);
  });

  it("names the model, the evidence and the fix", () => {
    expect(certifyProfile(withLevel({ id: "turbo" }), ["acme/org/model"])).toMatchObject([
      {
        model: "acme/org/model",
        evidence: expect.stringContaining("turbo"),
        fix: expect.stringContaining("label"),
      },
    ]);
  });

  it("refuses to check nothing", () => {
    expect(() => certifyProfile(exampleHook, [])).toThrow("at least one model");
    expect(() => certifyProfile(undefined as never, ["a"])).toThrow("resolveThinkingProfile function");
  });
});

it("compares the policy file with the hook", () => {
  const subject = { ...probeHook(() => SOUND, { provider: "acme", modelId: "model" }), spec: specFor() };
  const labelled = { ...SOUND, levels: SOUND.levels.map(({ id }) => ({ id, label: id })) };
  expect(profileFindings({ ...subject, policyFile: { value: labelled } })).toEqual([]);
  expect(
    profileFindings({ ...subject, policyFile: { value: { ...SOUND, defaultLevel: "low" } } }),
  ).toMatchObject([
    { check: "profile.policy-file", evidence: expect.stringMatching(/default medium.*default low/) },
  ]);
});
