import { describe, expect, it } from "vitest";
import { smallFixtures } from "../run/test-support.js";
import { mockProviders, registerSuites } from "./index.js";

await registerSuites({ target: "reference", fixtures: smallFixtures() });

describe("mockProviders", () => {
  const providers = mockProviders();
  const ask = (body) =>
    fetch("https://api.deepseek.com/chat/completions", {
      method: "POST",
      body: JSON.stringify({
        model: "deepseek-v4-pro",
        stream: true,
        messages: [{ role: "user", content: "hi" }],
        ...body,
      }),
    });

  it("answers from a script and captures each request", async () => {
    providers.answer({ text: "scripted" });
    expect(await (await ask({ reasoning_effort: "high" })).text()).toContain("scripted");
    await ask({ reasoning_effort: "max", thinking: { type: "enabled" } });
    expect(providers.requests[0]).toHaveSent({ reasoning_effort: "high", thinking: { absent: true } });
    expect(providers).toHaveSent({ reasoning_effort: "max", "thinking.type": { oneOf: ["enabled"] } });
    expect(() => expect(providers).toHaveSent({ reasoning_effort: "low" })).toThrow(
      'reasoning_effort: expected "low", actual "max"',
    );
    expect(() => expect(providers).not.toHaveSent({ reasoning_effort: "max" })).toThrow('expected not "max"');
  });

  it("starts each test afresh, and does not pass on no request", () => {
    expect(() => expect(providers).not.toHaveSent({ reasoning_effort: "max" })).toThrow("No model request");
  });
});
