import { expect, test, vi } from "vitest";
import { play } from "./play.js";
import { DisturbedError } from "./target.js";

const scenario = { model: "a/1", steps: [{ send: "hello" }] };
const request = () => new Request("https://a.invalid/v1/chat/completions", { method: "POST", body: "{}" });

/** A target that calls the model once, and then throws each of these in turn. */
function failing(...errors) {
  const open = vi.fn(async (_scenario, providerFetch) => ({
    async step() {
      await providerFetch(request());
      if (errors.length > 0) throw errors.shift();
      return {};
    },
  }));
  return { open };
}

test("a disturbed scenario is played again alone, and keeps nothing of the first try", async () => {
  const target = failing(new DisturbedError("in doubt"));
  const [{ requests }] = await play(target, scenario);
  expect(requests).toHaveLength(1);
  expect(target.open.mock.calls.map(([, , { alone }]) => alone)).toEqual([false, true]);
});

test("any other error, or a third disturbance, is the scenario's own", async () => {
  await expect(play(failing(new Error("crashed")), scenario)).rejects.toThrow("crashed");
  const disturbances = ["first", "second", "third"].map((text) => new DisturbedError(text));
  await expect(play(failing(...disturbances), scenario)).rejects.toThrow("third");
});
