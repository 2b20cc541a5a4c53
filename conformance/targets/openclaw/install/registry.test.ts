import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../../../src/errors.js";
import { scratch } from "../../../run/test-support.js";
import { TargetError } from "../../target.js";
import { cacheEntries, entriesNamed, removeEntry } from "./cache-entries.js";
import { exactSpec } from "./exact-spec.js";
import { locateRelease } from "./release.js";

const path = scratch();
const quiet = () => {};
let home;
let homes = 0;

beforeEach(() => {
  home = path(`home-${homes++}`);
  vi.stubEnv("THINKCHECK_CACHE_DIR", join(home, "cache"));
  vi.stubEnv("npm_config_cache", join(home, "npm"));
  vi.stubEnv("npm_config_noproxy", "127.0.0.1");
});
afterEach(() => vi.unstubAllEnvs());

/** A registry that has the package `acme`, whose latest version the test can move. */
async function registry() {
  const tags = { latest: "1.0.0" };
  const versions = Object.fromEntries(
    ["1.0.0", "1.1.0", "2.0.0"].map((version) => [version, { name: "acme", version }]),
  );
  const server = createServer((request, response) => {
    response.writeHead(request.url === "/acme" ? 200 : 404);
    response.end(JSON.stringify({ name: "acme", "dist-tags": tags, versions }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  vi.stubEnv("npm_config_registry", `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => void server.close());
  return { tags, stop: () => once(server.close(), "close") };
}

function cache(files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, "cache", file)), { recursive: true });
    writeFileSync(join(home, "cache", file), JSON.stringify(content));
  }
}

const cachedPlugin = (version) => ({
  [`plugins/acme-${version}/package.json`]: { dependencies: { acme: version } },
  [`plugins/acme-${version}/node_modules/acme/package.json`]: { name: "acme", version },
});

test("a tag or a range is looked up each time", async () => {
  const { tags } = await registry();
  cache(cachedPlugin("1.0.0"));
  tags.latest = "2.0.0";
  const found = await Promise.all(["acme@latest", "acme@^1.0.0"].map((spec) => exactSpec(spec, quiet)));
  expect(found).toEqual(["acme@2.0.0", "acme@1.1.0"]);
});

test("without a registry, a tag is the newest cached version and a new release fails with the cause", async () => {
  const { stop } = await registry();
  // npm itself now remembers an answer, which must not be taken for the registry's.
  await execa("npm", ["view", "acme", "version"]);
  await stop();
  cache({ ...cachedPlugin("1.0.0"), ...cachedPlugin("1.1.0") });
  const onProgress = vi.fn();
  const [spec, error] = await Promise.all([
    exactSpec("acme", onProgress),
    locateRelease("openclaw@2026.9.6", quiet).catch((thrown) => thrown),
  ]);
  expect(spec).toBe("acme@1.1.0");
  expect(onProgress).toHaveBeenCalledWith(expect.stringContaining("cannot be reached"));
  expect(error).toBeInstanceOf(TargetError);
  expect(error.message).toMatch(/Cannot install openclaw@2026.9.6[^]*ECONNREFUSED/);
});

test("the cache lists what it has, and removes only what is named", async () => {
  cache({
    ...cachedPlugin("1.0.0"),
    "releases/2026.5.12/a": 1,
    "releases/2026.5.7/a": 1,
    "releases/2026.9.6.partial/a": 1,
    "compiled/2026.5.7/a": 1,
  });
  const names = () => cacheEntries().map(({ name }) => name);
  expect(names()).toEqual(["openclaw@2026.5.7", "openclaw@2026.5.12", "acme@1.0.0"]);
  expect(() => entriesNamed(["2026.5.7", "../releases"])).toThrow(InputError);

  for (const entry of entriesNamed(["2026.5.7", "acme@1.0.0"])) await removeEntry(entry);
  expect(names()).toEqual(["openclaw@2026.5.12"]);
});
