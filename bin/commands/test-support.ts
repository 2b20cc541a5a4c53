import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { folderWith } from "../../src/config/test-support.js";
import { InputError } from "../../src/errors.js";
import { createProgram } from "../program.js";

type Files = Parameters<typeof folderWith>[0];

interface Output {
  code: number;
  text: string;
}

/** Runs a command in this process, in a home that has these files. Paths in the output start at the state folder. */
export async function thinkcheck(
  args: string[],
  files: Files = {},
  state = folderWith(files),
): Promise<Output> {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ["OPENCLAW_CONFIG_PATH", "OPENCLAW_PROFILE", "FORCE_COLOR"]) vi.stubEnv(name, undefined);
  vi.stubEnv("OPENCLAW_STATE_DIR", state);
  vi.stubEnv("NO_COLOR", "1");
  let text = "";
  const write = vi
    .spyOn(process.stdout, "write")
    .mockImplementation((chunk) => Boolean((text += String(chunk))));
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return { code: Number(process.exitCode ?? 0), text: text.replaceAll(join(state, "/"), "") };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { code: 2, text: error.message };
  } finally {
    write.mockRestore();
    process.exitCode = undefined;
  }
}

export async function json(args: string[], files?: Files): Promise<unknown> {
  return JSON.parse((await thinkcheck([...args, "--json"], files)).text);
}
