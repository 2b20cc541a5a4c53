import { readdirSync } from "node:fs";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { packagePath } from "../src/package-root.js";
import { folderWith } from "../src/config/test-support.js";
import { InputError, listLevels, readConfig, resolve, specFor, validateConfig } from "../src/index.js";

const SAMPLES = readdirSync(packagePath("test", "configs")).filter((name) => name.endsWith(".json5"));
const MESSAGES = ["hello", "/think high hello", "/t max", "/fast auto", "hello", "/thnik", "/status"];

const sample = (name) => packagePath("test", "configs", name);

function thinkcheck(args, state = folderWith({})) {
  return execa(process.execPath, [packagePath("dist", "thinkcheck.cjs"), ...args, "--json"], {
    env: { OPENCLAW_STATE_DIR: state, OPENCLAW_CONFIG_PATH: "" },
    reject: false,
  });
}

const printed = async (args, state?) => JSON.parse((await thinkcheck(args, state)).stdout);

describe("the library gives what the command prints", () => {
  it.each(SAMPLES)("for %s", async (name) => {
    const file = sample(name);
    const config = readConfig({ file });

    expect(resolve(MESSAGES, { config })).toStrictEqual(await printed(["resolve", "-c", file, ...MESSAGES]));
    expect(listLevels([], { config })).toStrictEqual(await printed(["levels", "-c", file]));
    expect({ config: file, ...validateConfig(config) }).toStrictEqual(await printed(["validate", file]));
  });

  it("with no config", async () => {
    expect(resolve(MESSAGES)).toStrictEqual(await printed(["resolve", ...MESSAGES]));
    expect(listLevels()).toStrictEqual(await printed(["levels"]));
  });

  it("with every option", async () => {
    const state = folderWith({
      "openclaw.json": { agents: { list: [{ id: "main" }, { id: "ops" }] } },
      "agents/ops/sessions/sessions.json": { "agent:ops:main": { thinkingLevel: "low" } },
    });
    const args = `-a ops -m openai/gpt-5.5 --spec 2026.7 --auth oauth --session main --stored fastMode=on`;

    expect(
      resolve(MESSAGES, {
        config: readConfig({ env: { OPENCLAW_STATE_DIR: state } }),
        agent: "ops",
        model: "openai/gpt-5.5",
        spec: specFor({ revision: "2026.7" }),
        auth: "oauth",
        session: "main",
        stored: { fastMode: true },
      }),
    ).toStrictEqual(await printed(["resolve", ...args.split(" "), ...MESSAGES], state));
  });

  it.each([
    ["hi", { agent: "mian" }, ["-a", "mian"]],
    ["hi", { model: "opus" }, ["-m", "opus"]],
    ["hi", { stored: { thinkingLevel: "hgih" } }, ["--stored", "thinkingLevel=hgih"]],
    ["/model opus", {}, []],
  ])("as the error for %j with %j", async (message, options, args) => {
    const { stderr, exitCode } = await thinkcheck(["resolve", ...args, message]);

    expect(exitCode).toBe(2);
    expect(() => resolve(message, options)).toThrow(new InputError(stderr.replace("error: ", "")));
  });
});

describe("the library", () => {
  it("follows the config's kind of credential and its release, from a plain object too", () => {
    const plain = (name) => ({ config: readConfig({ file: sample(name) }).value });

    expect(resolve("hi", plain("oauth.json5")).turns[0].requests[0].url).toContain("chatgpt.com");
    expect(resolve("hi", plain("older-release.json5")).spec).toBe("2026.7");
  });

  it("has the layers, the fallbacks and what the release does otherwise", () => {
    const config = readConfig({ file: sample("aliases-and-fallbacks.json5") });
    const [{ layers, fallbacks, release }] = resolve("hi", { config }).turns;

    expect(layers.thinking.find(({ won }) => won)).toMatchObject({ value: "max", line: 5 });
    expect(fallbacks[0]).toMatchObject({ model: "google/gemini-2.5-pro", thinking: "high" });
    expect(release.differences).toEqual([
      { field: "body.reasoning_effort", reference: '"max"', release: '"high"' },
    ]);
  });
});
