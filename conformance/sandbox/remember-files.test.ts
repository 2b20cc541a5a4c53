import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { rememberFilesBelow } from "./remember-files.js";

it("remembers the files below its folder, and no others", () => {
  const { existsSync, lstatSync, realpathSync, statSync } = fs;
  const root = fs.mkdtempSync(join(tmpdir(), "thinkcheck-files-"));
  onTestFinished(() => {
    Object.assign(fs, { existsSync, lstatSync, realpathSync, statSync });
    fs.rmSync(root, { recursive: true });
  });
  const [inside, beside] = [join(root, "dist", "a"), join(root, "dist-a")];
  fs.mkdirSync(join(root, "dist"));
  rememberFilesBelow(join(root, "dist"));

  const sizesAfter = (text) =>
    [inside, beside].map((file) => {
      fs.writeFileSync(file, text);
      return fs.statSync(file).size;
    });
  expect(sizesAfter("a")).toEqual([1, 1]);
  expect(sizesAfter("abc")).toEqual([1, 3]);

  expect(fs.statSync(inside, { bigint: true }).size).toBe(3n);
  expect(() => fs.lstatSync(`${inside}b`)).toThrow("ENOENT");
  expect(fs.realpathSync.native).toBe(realpathSync.native);
});
