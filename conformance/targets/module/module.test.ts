import { afterAll, describe, expect, it } from "vitest";
import { packagePath } from "../../../src/package-root.js";
import { openTarget } from "../open-target.js";
import { play } from "../play.js";

const { target, spec } = await openTarget(`module:${packagePath("test/adapters/typed.ts")}`);
afterAll(() => target.close());

async function send(message: string) {
  const steps = [{ send: message, answers: [{ text: "scripted" }] }];
  return (await play(target, { model: "deepseek/deepseek-v4-pro", steps }))[0];
}

describe("a module: target", () => {
  it("is held to the revision of the release that it names", () => {
    expect(spec).toMatchObject({ revision: "2026.7", release: "2026.6.10" });
  });

  it.each(["fetch", "https"])("has its requests through %s answered by the mocks", async (client) => {
    expect(await send(client)).toMatchObject({
      replies: [expect.stringContaining("scripted")],
      requests: [{ url: "https://api.deepseek.com/chat/completions" }],
    });
  });

  it("reports an exception and an exit with what the module printed, and goes on", async () => {
    await expect(send("throw")).rejects.toThrow("not built yet");
    await expect(send("exit")).rejects.toThrow(/exited with 4[^]*playing on deepseek/);
    expect((await send("fetch")).requests).toHaveLength(1);
  });

  it.each([
    ["no-such-adapter.ts", "InputError", "is not a file"],
    [packagePath("src/errors.ts"), "TargetError", "must export an adapter"],
  ])("refuses %s", async (file, name, cause) => {
    await expect(openTarget(`module:${file}`)).rejects.toMatchObject({
      name,
      message: expect.stringContaining(cause),
    });
  });
});
