import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { InputError } from "../../../../src/errors.js";
import { installedPlugins } from "../../../../src/releases/recordings/installed-plugins.js";
import { TargetError } from "../../target.js";
import { keyEnvironment } from "../gateway/credentials.js";
import { openOpenClaw } from "../index.js";
import { fillOnce } from "./cache.js";
import { locatePlugin } from "./plugin.js";
import { locateRelease } from "./release.js";

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "thinkcheck-test-"));
  vi.stubEnv("THINKCHECK_CACHE_DIR", join(root, "cache"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

const quiet = () => {};

function folderWith(name, files) {
  for (const [file, content] of Object.entries(files)) {
    const path = join(root, name, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  }
  return join(root, name);
}

function release(files = {}) {
  const manifest = { id: "anthropic", providers: ["anthropic"] };
  const base = { "openclaw.mjs": "", "dist/extensions/anthropic/openclaw.plugin.json": manifest };
  return `openclaw:${folderWith("release", { ...base, "package.json": { version: "2026.9.6" }, ...files })}`;
}

test("a folder is filled once however many ask, and an interrupted fill leaves nothing", async () => {
  const folder = join(root, "cache", "thing");
  await expect(fillOnce(folder, () => Promise.reject(new Error("cut off")), quiet)).rejects.toThrow(
    "cut off",
  );
  expect(readdirSync(dirname(folder))).toEqual([]);

  folderWith("cache/thing.partial", { "left-by-a-killed-process": "" });
  const fill = vi.fn(async (partial) => writeFileSync(join(partial, "whole"), ""));
  await Promise.all([fillOnce(folder, fill, quiet), fillOnce(folder, fill, quiet)]);
  expect(fill).toHaveBeenCalledOnce();
  expect(readdirSync(dirname(folder))).toEqual(["thing"]);
  expect(readdirSync(folder)).toEqual(["thinkcheck-contents.json", "whole"]);
});

test.each([
  ["a missing file", (folder) => rmSync(join(folder, "a"))],
  ["a file that was cut", (folder) => writeFileSync(join(folder, "a"), "wh")],
  ["no list of files", (folder) => rmSync(join(folder, "thinkcheck-contents.json"))],
  ["a list of files that was cut", (folder) => writeFileSync(join(folder, "thinkcheck-contents.json"), "[")],
])("a folder with %s is filled again, and kept until that has worked", async (_name, damage) => {
  const folder = join(root, "cache", "thing");
  const fill = async (partial) => writeFileSync(join(partial, "a"), "whole");
  await fillOnce(folder, fill, quiet);
  damage(folder);

  const onProgress = vi.fn();
  await expect(fillOnce(folder, () => Promise.reject(new Error("offline")), onProgress)).rejects.toThrow();
  expect(onProgress).toHaveBeenCalledWith(expect.stringContaining("is damaged"));
  expect(existsSync(folder)).toBe(true);
  await fillOnce(folder, fill, quiet);
  expect(readFileSync(join(folder, "a"), "utf8")).toBe("whole");
});

test.each([
  "openclaw@latest",
  "openclaw@",
  "openclaw@2026.4.11",
  "openclaw@0.0.1",
  "openclaw@../x",
  "openclaw@v2026.9.6",
  "openclaw:no/such",
  "openclawx",
])("%s is bad input", async (name) => {
  await expect(locateRelease(name, quiet)).rejects.toThrow(InputError);
  expect(existsSync(join(root, "cache"))).toBe(false);
});

test.each([
  [
    { "package.json": { version: "2026.9.6", engines: { node: ">=999" } } },
    /needs Node >=999.*openclaw@2026.9.6/,
  ],
  [{ ".openclaw-lifecycle-pending": "" }, /would write into/],
])("a release that cannot run as it is says what it needs", async (files, message) => {
  const error = await locateRelease(release(files), quiet).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TargetError);
  expect(error.message).toMatch(message);
});

test("a release's folder may begin with ~", async () => {
  release();
  vi.stubEnv("HOME", root);
  vi.stubEnv("USERPROFILE", root);
  expect((await locateRelease("openclaw:~/release", quiet)).version).toBe("2026.9.6");
});

test("a plugin must be a plugin folder, a tarball or an npm name", async () => {
  const empty = folderWith("empty", { "notes.txt": "" });
  const unnamed = folderWith("unnamed", { "openclaw.plugin.json": {} });
  for (const spec of ["./missing", "missing.tgz", "--global", empty, join(empty, "notes.txt"), unnamed]) {
    await expect(locatePlugin(spec, quiet), spec).rejects.toThrow(InputError);
  }
});

test.each([
  [{ name: "acme", version: "1.2.3" }, "acme@1.2.3"],
  [{ name: "acme" }, "acme"],
  [{}, "acme-plugin"],
])("a plugin with the package.json %j is the same when recorded and when installed", async (about, label) => {
  const manifest = {
    id: "acme-plugin",
    providers: ["Acme"],
    providerAuthEnvVars: { Acme: ["ACME_API_KEY"] },
  };
  const folder = folderWith("plugin", { "openclaw.plugin.json": manifest, "package.json": about });
  const plugin = await locatePlugin(folder, quiet);
  const installed = installedPlugins(
    { plugins: { load: { paths: [folder] } } },
    { stateDirs: [], home: root },
  );

  expect([plugin, ...installed]).toMatchObject(Array(2).fill({ label, providers: ["acme"] }));
  expect(Object.keys(keyEnvironment([plugin]))).toEqual(["ACME_API_KEY"]);
});

test("a provider is playable when it is bundled, added or declared in the config", async () => {
  const plugin = folderWith("plugin", { "openclaw.plugin.json": { id: "acme-plugin", providers: ["acme"] } });
  const target = await openOpenClaw(release(), { plugins: [plugin], onProgress: quiet });
  const whyNot = (model, config) => target.whyNot({ model: "anthropic/m", config, steps: [{ model }] });
  expect(whyNot("acme/m")).toBeUndefined();
  expect(
    whyNot("own/m", { models: { providers: { own: { baseUrl: "https://own.invalid" } } } }),
  ).toBeUndefined();
  expect(whyNot("zai/m")).toMatch(/does not bundle the zai provider.*--plugin/);
  expect(whyNot("amazon-bedrock/m")).toMatch(/HTTP\/2/);
});

test("a gateway that dies as it starts is a target error with its output", async () => {
  const name = release({ "openclaw.mjs": 'console.error("out of order"); process.exit(7);' });
  const target = await openOpenClaw(name, { plugins: [], onProgress: quiet });
  const error = await target.open({ model: "anthropic/m", steps: [] }, quiet).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TargetError);
  expect(error.message).toMatch(/exited with 7[^]*out of order/);
});
