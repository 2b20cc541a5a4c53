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

  it.each([/high/, expect.any(String), expect.stringMatching("hi"), { oneOf: [/^h/, "low"] }])(
    "takes %o as a matcher, also under not",
    async (matcher) => {
      await ask({ reasoning_effort: "high" });
      expect(providers).toHaveSent({ reasoning_effort: matcher });
      expect(() => expect(providers).not.toHaveSent({ reasoning_effort: matcher })).toThrow("expected not");
      expect(providers).not.toHaveSent({ stream: matcher });
    },
  );

  it("takes Vitest's matchers inside a value and for the whole body", async () => {
    await ask({ thinking: { type: "enabled" } });
    expect(providers).toHaveSent({ thinking: { type: /^en/ } });
    expect(providers).toHaveSent({ thinking: { oneOf: [expect.objectContaining({ type: "enabled" })] } });
    expect(() => expect(providers).not.toHaveSent(expect.objectContaining({ stream: true }))).toThrow(
      "the body",
    );
  });

  it.each([
    [{ reasoning_effort: { contain: "high" } }, "Did you mean contains?"],
    [{ reasoning_effort: { contains: /high/ } }, "takes a string"],
    [{ reasoning_effort: () => true }, "a function is no matcher"],
    [{ "body.reasoning_effort": "high" }, 'leave out "body."'],
  ])("refuses %o, which not would always pass", async (fields, message) => {
    await ask({ reasoning_effort: "high" });
    expect(() => expect(providers).not.toHaveSent(fields)).toThrow(message);
  });

  it("lets a client stop reading at [DONE]", async () => {
    let text = "";
    for await (const chunk of (await ask({})).body) {
      text += Buffer.from(chunk).toString();
      if (text.includes("[DONE]")) break;
    }
    expect(text).toContain("data: [DONE]");
  });

  it("starts each test afresh, and does not pass on no request", () => {
    expect(() => expect(providers).not.toHaveSent({ reasoning_effort: "max" })).toThrow("No model request");
  });
});
