import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readConfig } from "../config/read-config.js";
import { folderWith } from "../config/test-support.js";
import { specFor } from "../spec/revisions.js";
import { newestRelease } from "./choose-release.js";
import { headingOf } from "./heading.js";
import { openScope } from "./scope.js";

const stamped = (lastTouchedVersion) => ({ meta: { lastTouchedVersion } });
const chosen = (options) => {
  const { release, releaseFrom } = headingOf(openScope(options));
  return `${release} ${releaseFrom}`;
};

/** A home with a stamped config, a copy of it, and OpenClaw on the PATH as npm links it. */
function readInstalled(file?, manifest: unknown = { version: "2026.8.2" }) {
  const home = folderWith({
    ".openclaw/openclaw.json": stamped("2026.6.10"),
    "copy.json": stamped("2026.6.10"),
    "lib/openclaw/package.json": manifest,
    "lib/openclaw/openclaw.mjs": "",
  });
  mkdirSync(join(home, "bin"));
  symlinkSync(join(home, "lib/openclaw/openclaw.mjs"), join(home, "bin/openclaw"));

  return readConfig({
    file: file && join(home, file),
    env: { HOME: home, PATH: join(home, "bin") },
    cwd: home,
  });
}

describe.skipIf(process.platform === "win32")("the installed release", () => {
  it("beats the stamp of the config that it would read, named or not", () => {
    expect(chosen({ config: readInstalled() })).toBe("2026.8.2 installed");
    expect(chosen({ config: readInstalled(".openclaw/openclaw.json") })).toBe("2026.8.2 installed");
  });

  it("says nothing of another config, or when it is broken", () => {
    expect(chosen({ config: readInstalled("copy.json") })).toBe("2026.6.10 config");
    expect(chosen({ config: readInstalled(undefined, "{ cut") })).toBe("2026.6.10 config");
  });

  it("yields to a named release, and to a page", () => {
    const config = readInstalled();

    expect(chosen({ config, release: "v2026.7.35" })).toBe("2026.7.35 option");
    expect(chosen({ config, spec: specFor({ revision: "2026.5" }) })).toBe("2026.5.7 spec");
  });
});

it.each([{}, stamped("dev"), stamped("2026.9.6/../x"), stamped(7)])(
  "takes the newest release for %j",
  (config) => {
    expect(chosen({ config })).toBe(`${newestRelease()} newest`);
  },
);

it.each(["latest", "2026.9", "", "2026.9.6/../../x"])("refuses the release %j", (release) => {
  expect(() => openScope({ release })).toThrow("Name an exact one");
});
