import { expect, it, onTestFinished, vi } from "vitest";
import { scratch } from "../../run/test-support.js";
import { openTarget } from "../open-target.js";
import { play } from "../play.js";

const path = scratch();

const TELLING = `export default {
  capabilities: { features: ["requests", "replies"] },
  open: () => async ({ send }) => {
    const key = process.env.MY_API_KEY;
    const url = "https://api.openai.com/v1/responses?key=" + encodeURIComponent(key);
    await fetch(url, { method: "POST", body: JSON.stringify({ input: send }) });
    return { replies: ["used " + key, send] };
  },
};`;

it("masks an adapter's secrets in its reports and URLs, but not a word of the scenario", async () => {
  vi.stubEnv("THINKCHECK_ADAPTER_ENV", "MY_API_KEY,OTHER_KEY");
  vi.stubEnv("MY_API_KEY", "fake+value");
  vi.stubEnv("OTHER_KEY", "test");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { target } = await openTarget(`module:${path("adapter.mjs", TELLING)}`);
  onTestFinished(() => target.close());

  expect(await play(target, { model: "openai/gpt-5.5", steps: [{ send: "a test" }] })).toMatchObject([
    {
      replies: ["used redacted", "a test"],
      requests: [{ url: "https://api.openai.com/v1/responses?key=redacted", body: { input: "a test" } }],
    },
  ]);
});
