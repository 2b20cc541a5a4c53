import { expect, it } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { referenceTarget } from "../targets/reference/index.js";
import { judge } from "./judge.js";

const spec = specFor();
const reference = referenceTarget(spec);

/** The reference, with these keys in its report of every step. */
const reporting = (changed) => ({
  ...reference,
  async open(scenario, providerFetch) {
    const player = await reference.open(scenario, providerFetch);
    return { step: async (step) => ({ ...(await player.step(step)), ...changed }) };
  },
});

async function verdict(target, send, rule, field, expected) {
  const scenario = { model: "openai/gpt-5.5", steps: [{ send }] };
  const claim = { scenario, observed: [], expect: () => [{ rule, step: 0, field, expected }] };
  return judge({ target, spec, deviations: [], strict: false }, claim);
}

it("gives no verdict on a prompt that it could not find", async () => {
  const target = reporting({ prompt: "?", promptNotFound: true });
  expect(await verdict(target, "hello", "directive.stripped", "prompt", "hello")).toMatchObject({
    status: "errored",
    reason: "the user's text could not be found in the request of step 1",
  });
  const other = await verdict(target, "hello", "order.fallback", "body.reasoning.effort", "medium");
  expect(other.status).toBe("passed");
});

it.each([
  ["fails an alias that is read as another level", { thinkingLevel: "high" }, "failed", 0],
  ["notes an alias that is not known", {}, "passed", 1],
])("%s", async (_, session, status, notes) => {
  const result = await verdict(
    reporting({ session }),
    "/think on",
    "think.alias.extra",
    "session.thinkingLevel",
    "low",
  );
  expect([result.status, result.notes.length]).toEqual([status, notes]);
});

it.each([
  ["hello", "body.reasoning.effort", "high", "failed"],
  ["hello", "requests.0.refusal", { absent: true }, "passed"],
  ["/think low", "requests.0.refusal", { absent: true }, "failed"],
])(
  "checks a fixture's own expectation under vendor.accepts: %s, %s",
  async (send, field, expected, status) => {
    expect((await verdict(reference, send, "vendor.accepts", field, expected)).status).toBe(status);
  },
);

it.each([
  ["off", "passed"],
  ["low", "failed"],
])(
  "judges a request at %s that names its effort, where a practice rule leaves it out",
  async (thinkingLevel, status) => {
    const scenario = { model: "openai/gpt-5.5", stored: { thinkingLevel }, steps: [{ send: "hello" }] };
    const omitted = {
      rule: "compat.effort",
      step: 0,
      field: "body.reasoning.effort",
      expected: { absent: true },
    };
    const trial = { target: reference, spec, deviations: [], strict: false };
    expect((await judge(trial, { scenario, observed: [], expect: () => [omitted] })).status).toBe(status);
  },
);
