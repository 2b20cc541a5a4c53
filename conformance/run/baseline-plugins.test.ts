import { expect, it } from "vitest";
import { namedBaseline } from "../baselines/named-baseline.js";
import { pluginsWith } from "./baseline-plugins.js";
import { scratch } from "./test-support.js";

const path = scratch();
const { plugins: bundled } = namedBaseline("bundled", "2026.9.6");
const DEEPSEEK = "@openclaw/deepseek-provider";
const others = bundled.filter((plugin) => !plugin.startsWith(DEEPSEEK));

it("adds the plugins of a bundled baseline, or of a copy of one, before the user's", () => {
  expect(bundled.join()).toContain(DEEPSEEK);
  expect(pluginsWith("copy.json5", bundled, ["mine"])).toEqual([...bundled, "mine"]);
});

it("lets the user choose another version or a checkout of the same package", () => {
  path("package.json", { name: DEEPSEEK });
  for (const given of [DEEPSEEK, `${DEEPSEEK}@2026.9.4`, path(".")])
    expect(pluginsWith("bundled", bundled, [given])).toEqual([...others, given]);
});

it.each(["acme-provider@1", `${DEEPSEEK}@latest`, "./plugin"])(
  "does not run %s on the word of a file",
  (plugin) => {
    expect(() => pluginsWith("own.json5", [plugin], [])).toThrow(`Add --plugin ${plugin},`);
    expect(pluginsWith("own.json5", [plugin], [plugin])).toEqual([plugin]);
  },
);
