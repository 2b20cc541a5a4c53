import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasTrait } from "../../../src/spec/traits.js";
import { play } from "../play.js";
import { ConfigRefusedError, TargetError } from "../target.js";
import { openOpenClaw } from "./index.js";

const model = "anthropic/claude-opus-4-7";
const probe = { tool: { name: "probe", args: { query: "cats" }, output: "purr" } };
const row = { api: "ollama", baseUrl: "http://127.0.0.1:11434", models: [{ id: "qwen3", reasoning: true }] };

function open(version, plugins = [], onProgress = () => {}) {
  return openOpenClaw(`openclaw@${version}`, { plugins, onProgress, workers: 1 });
}

/** Leaves out what differs by nature, such as the system prompt and ids. */
function essence(observations) {
  return observations.map(({ requests, ...rest }) => ({
    ...rest,
    requests: requests.map(({ url, body }) => [
      url,
      body.thinking,
      body.output_config,
      body.think,
      body.service_tier,
      body.model,
      body.reasoning,
      body.generationConfig?.thinkingConfig,
    ]),
  }));
}

describe.each(["2026.9.6", "2026.7.1-beta.2"])("openclaw@%s", (version) => {
  let target;
  const onProgress = vi.fn();
  beforeAll(async () => void (target = await open(version, [], onProgress)));
  afterAll(() => target.close());

  test("the external channel and chat.send agree", async () => {
    const steps = ["hi", "/think xhigh", "/fast on", "two words", "/think big", "/think"].map((send) => ({
      send,
    }));
    const external = await play(target, { model, steps });
    const webchat = await play(target, { model, sender: { channel: "webchat" }, steps });
    expect(essence(webchat)).toEqual(essence(external));
    expect(external[3]).toMatchObject({
      replies: ["ok"],
      prompt: "two words",
      session: { thinkingLevel: "xhigh", fastMode: true },
      requests: [
        { url: "https://api.anthropic.com/v1/messages", body: { output_config: { effort: "xhigh" } } },
      ],
    });
  });

  test("a scenario gives the same observation whatever ran before it", async () => {
    const steps = [{ pick: {} }, { send: "/t high" }, { send: "hi" }];
    const local = { model: "ollama/qwen3", config: { models: { providers: { ollama: row } } }, steps };
    const both = async () => [
      essence(await play(target, local)),
      essence(await play(target, { model, steps })),
    ];
    const before = await both();
    expect(before[0][0].picker.thinkingOptions).toContain("max");
    await play(target, {
      model,
      stored: { verboseLevel: "full" },
      config: { agents: { defaults: { thinkingDefault: "low" } } },
      steps: [
        { waitSeconds: 600 },
        { send: "hi", answers: [{ error: { status: 402, message: "credit balance is too low" } }] },
      ],
    });
    expect(await both()).toEqual(before);
  });

  test("reasoning, previews, tools and heartbeats reach the sender", async () => {
    const answers = [{ reasoning: "because", text: "yes" }];
    const [shown, , streamed, tools, beat] = await play(target, {
      model,
      stored: { thinkingLevel: "high", reasoningLevel: "on", verboseLevel: "full" },
      steps: [
        { send: "hi", answers },
        { send: "/reasoning stream" },
        { send: "hi", answers },
        { send: "hi", answers: [probe, { tool: { name: "exec", args: { command: "ls" } } }] },
        { heartbeat: "check", answers: [{ text: "alert" }] },
      ],
    });
    expect(shown.replies).toEqual(["Thinking\n\n_because_", "yes"]);
    expect(streamed).toMatchObject({ replies: ["yes"], previews: ["because"] });
    expect(tools.replies[1]).toMatch(/cats\npurr/);
    expect(tools.replies.join()).not.toMatch(/error|fail/i);
    expect(beat.replies).toEqual(["alert"]);
  });

  test("time passes and messages arrive during a run", async () => {
    const answers = [{ ...probe, meanwhile: { waitSeconds: 61 } }, { meanwhile: { send: "/verbose full" } }];
    const [turn] = await play(target, {
      model,
      stored: { fastMode: "auto" },
      steps: [{ send: "hi", answers }],
    });
    expect(turn.requests.map(({ body }) => body.service_tier)).toEqual(["auto", "standard_only"]);
    expect(turn.session.verboseLevel).toBe("full");
    expect(turn.replies).toContain("ok");
  });

  test("the test profile, OAuth, the Claude CLI and both entry points are played", async () => {
    const profile = { levels: [{ id: "off" }, { id: "low", label: "on" }] };
    const [menu] = await play(target, {
      model: "test-plugin/model",
      plugin: { profile },
      steps: [{ pick: {} }],
    });
    expect(menu.picker.thinkingOptions).toEqual(["off", "on"]);

    const [codex] = await play(target, { model: "openai/gpt-5.5", auth: "oauth", steps: [{ send: "hi" }] });
    expect(codex.requests[0].url).toBe("https://chatgpt.com/backend-api/codex/responses");

    const stored = { thinkingLevel: "high" };
    const [cli] = await play(target, {
      model: "claude-cli/claude-opus-4-7",
      stored,
      steps: [{ send: "hi" }],
    });
    expect(cli).toMatchObject({ replies: ["ok"], requests: [{ body: { flags: { "--effort": "high" } } }] });

    const steps = ["agent-cli", "llm-task"].flatMap((invoke) =>
      ["low", "big"].map((thinking) => ({ invoke, thinking })),
    );
    const invoked = await play(target, { model, steps });
    expect(invoked.map(({ rejected, requests }) => [rejected, requests.length])).toEqual([
      [false, 1],
      [true, 0],
      [false, 1],
      [true, 0],
    ]);
  });

  test("scenarios that play at once each see what they would see alone", async () => {
    const shared = await open(version);
    onTestFinished(() => shared.close());
    const cells = [
      [model, "low"],
      ["openai/gpt-5.5", "high"],
      ["google/gemini-2.5-flash", "medium"],
      ["ollama/qwen3", "off"],
      [model, "xhigh"],
      ["openai/gpt-5.5", "low"],
    ];
    const scenarios = cells.map(([name, thinkingLevel], index) => ({
      model: name,
      ...(name.startsWith("ollama") && { config: { models: { providers: { ollama: row } } } }),
      stored: { thinkingLevel, verboseLevel: "full" },
      steps: [
        {
          send: `question ${index}`,
          answers: [{ tool: { ...probe.tool, output: `output ${index}` } }, { text: `answer ${index}` }],
        },
      ],
    }));
    shared.expectMany(scenarios.length);
    const together = await Promise.all(scenarios.map((scenario) => play(shared, scenario)));

    for (const [index, scenario] of scenarios.entries()) {
      expect(essence(together[index])).toEqual(essence(await play(target, scenario)));
      expect(together[index][0].prompt).toBe(`question ${index}`);
      expect(together[index][0].replies.join()).toMatch(`output ${index}`);
    }
  });

  test.runIf(hasTrait(version, "llmTaskKeepsConfig"))(
    "the gateway that ran llm-task plays nothing more",
    async () => {
      await play(target, { model, steps: [{ invoke: "llm-task", thinking: "low" }] });
      onProgress.mockClear();
      await play(target, { model, steps: [{ send: "/think low" }] });
      expect(onProgress).toHaveBeenCalledWith(expect.stringContaining("Starting"));
    },
  );

  test("a refused config fails its scenario alone", async () => {
    const config = { agents: { defaults: { thinkingDefault: "big" } } };
    const error = await play(target, { model, config, steps: [] }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConfigRefusedError);
    expect(error).toMatchObject({
      message: expect.stringMatching(/did not take the config.*thinkingDefault/),
    });
    expect((await play(target, { model, steps: [{ send: "hi" }] }))[0].replies).toEqual(["ok"]);
  });
});

const folder = mkdtempSync(join(tmpdir(), "thinkcheck-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
function plugin(id, source, fields = {}) {
  const files = {
    "package.json": JSON.stringify({ name: id, type: "module", openclaw: { extensions: ["./index.ts"] } }),
    "openclaw.plugin.json": JSON.stringify({
      id,
      configSchema: {},
      activation: { onStartup: true },
      ...fields,
    }),
    "index.ts": source,
  };
  mkdirSync(join(folder, id));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, id, name), content);
  return join(folder, id);
}

test.each([
  [
    "2026.9.6",
    "missing-import",
    'import "no-such-package"; export default function () {}',
    /no-such-package/,
  ],
  [
    "2026.7.1-beta.2",
    "throws",
    'export default function () { throw new Error("no licence"); }',
    /no licence/,
  ],
  ["2026.7.1-beta.2", "idle", "export default function () {}", /registers none of the providers/],
])("on %s, the plugin %s that does not load stops the run", async (version, id, source, cause) => {
  const target = await open(version, [plugin(id, source, { providers: [id], activation: undefined })]);
  onTestFinished(() => target.close());
  const error = await play(target, { model, steps: [{ send: "hi" }] }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TargetError);
  expect(error.message).toMatch(`does not load the plugin ${id}`);
  expect(error.message).toMatch(cause);
});

test("a plugin's crash fails one scenario, and nothing is left behind", async () => {
  const target = await open("2026.7.1-beta.2", [
    plugin(
      "crasher",
      `export default function (api: any): void {
        api.registerCommand({ name: "home", description: "Home", handler: () => ({ text: process.env.HOME }) });
        api.registerCommand({ name: "crash", description: "Crash", handler() { console.error("going down"); process.exit(9); } });
      }`,
    ),
  ]);
  onTestFinished(() => target.close());
  const before = readdirSync(folder, { recursive: true });

  await expect(play(target, { model, steps: [{ send: "/crash" }] })).rejects.toThrow(
    /exited with 9[^]*going down/,
  );
  const [{ replies }] = await play(target, { model, steps: [{ send: "/home" }] });
  expect(existsSync(replies[0])).toBe(true);
  await target.close();
  expect(existsSync(replies[0])).toBe(false);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});
