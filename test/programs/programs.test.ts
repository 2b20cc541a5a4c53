import { globSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";

// Each folder has the library examples of a released manual, which make their own assertions. They are never edited.
it.each(globSync("*/*.mjs", { cwd: import.meta.dirname }))("still runs %s", async (program) => {
  const run = await execa(process.execPath, [program], { cwd: import.meta.dirname, reject: false });

  expect(run).toMatchObject({ exitCode: 0, stderr: "" });
});
