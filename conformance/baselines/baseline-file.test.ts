import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { crashing, MAX_AS_HIGH, runOn, scratch, sending, smallFixtures, sound } from "../run/test-support.js";
import { loadBaseline, readBaseline } from "./baseline-file.js";
import { editBaseline } from "./edit-baseline.js";
import { BaselineUpdate } from "./update-baseline.js";

const path = scratch();
const fixtures = smallFixtures();
const entry = (changes) => JSON.stringify({ ...MAX_AS_HIGH, ...changes });

describe("reading", () => {
  it("tells deviations from waivers", () => {
    const file = path(
      "mixed.json5",
      `{ version: 1, // why\n deviations: [${entry()}, { id: "w", check: "folded", reason: "r" }] }`,
    );
    expect(readBaseline(file)).toEqual([MAX_AS_HIGH]);
    expect(loadBaseline(file).waivers).toEqual([{ id: "w", check: "folded", when: {}, reason: "r" }]);
  });

  it.each([
    [entry({ rule: "no.such" }), /:2: .*"no\.such" is not a rule/],
    [entry({ instead: {} }), /:2: .*say what the target does/],
    [entry({ reason: "" }), /:2: .*reason: it must not be empty/],
    [entry({ when: { message: "(" } }), /:2: .*regular expression/],
    [entry({ when: { level: [] } }), /:2: .*matches nothing/],
    [entry({ when: { models: ["x"] } }), /:2: .*models: this key is not known/],
    [entry().replace("{", "{ when: {},\n"), /:3: "when" is already a key on line 2/],
    [`${entry()},\n${entry()}`, /:3: .*used twice/],
  ])("refuses a faulty entry with its line: %#", (entries, message) => {
    expect(() => readBaseline(path("bad.json5", `{ version: 1, deviations: [\n${entries}] }`))).toThrow(
      message,
    );
  });

  it("refuses a newer version for that, whatever else it has", () => {
    expect(() => readBaseline(path("new.json5", "{ other: 1, version: 2 }"))).toThrow(
      /version 2.*upgrade thinkcheck/,
    );
  });

  it("says how to get a baseline that is missing", () => {
    expect(() => readBaseline(path("none.json5"))).toThrow("--update-baseline");
  });
});

describe("updating", () => {
  async function update(target, baseline, settings = { fixtures }) {
    const updating = new BaselineUpdate(baseline);
    const before = await runOn(target, { baseline, ...settings }, updating.learn);
    return {
      report: updating.save(before, { target: "mine" }),
      added: updating.added.length,
      removed: before.stale.length,
    };
  }

  it("records all that a property meets, in one run", async () => {
    const baseline = path("property.json5");
    const settings = { suite: "properties", filter: ["model/providers"], runs: 10 };
    expect((await update(sending("high", "low"), baseline, settings)).added).toBeGreaterThan(1);
    const again = await runOn(sending("high", "low"), { baseline, ...settings });
    expect(again.summary.failed).toBe(0);
    expect(readBaseline(baseline)[0].onlyIn).toBe("properties");
    expect(again.targets[0].baseline.entries.filter(({ evidence }) => evidence !== "met")).toEqual([]);
  });

  it("records failures so that they pass, and another wrong answer does not", async () => {
    const baseline = path("made/new.json5");
    const { report, added } = await update(sending("max", "high"), baseline);
    const again = await runOn(sending("max", "high"), { fixtures, baseline });
    expect(added).toBe(2);
    expect(again).toEqual(report);
    expect(again.summary).toMatchObject({ known: 2, failed: 0 });
    expect(loadBaseline(baseline)).toMatchObject({
      target: "mine",
      deviations: [{ reason: expect.stringContaining("FILL IN") }, {}],
    });
    expect((await runOn(sending("max", "low"), { fixtures, baseline })).summary.failed).toBe(2);
  });

  it("keeps comments, reasons and unreached entries, and removes stale ones", async () => {
    const unreached = entry({ id: "unreached", rule: "claude.max" });
    const baseline = path(
      "kept.json5",
      `// top\n{ version: 1, deviations: [\n${entry()}, // after\n/* before */ ${unreached} // last\n] }`,
    );
    expect(await update(sending("high", "low"), baseline)).toMatchObject({ added: 1, removed: 1 });
    expect(readBaseline(baseline).map(({ id }) => id)).toEqual([
      "unreached",
      "deepseek.high/deepseek/deepseek-v4-pro/low",
    ]);
    for (const kept of ["// top", "// after", "/* before */", "// last", unreached])
      expect(readFileSync(baseline, "utf8")).toContain(kept);
  });

  it("never excuses an errored case", async () => {
    const baseline = path("errored.json5", { version: 1, deviations: [MAX_AS_HIGH] });
    const { report, added, removed } = await update(crashing("boom"), baseline);
    expect([report.summary.errored, added, removed]).toEqual([3, 0, 0]);
  });

  it("leaves a .json file plain JSON", async () => {
    const baseline = path("plain.json", { version: 1, deviations: [MAX_AS_HIGH] });
    await update(sound, baseline);
    expect(JSON.parse(readFileSync(baseline, "utf8"))).toEqual({ version: 1, deviations: [] });
  });

  it("keeps the line ends of a file from Windows", async () => {
    const baseline = path(
      "crlf.json5",
      `// top\r\n{ version: 1, deviations: [\r\n${entry()}, // old\r\n] }\r\n`,
    );
    expect(await update(sending("high", "low"), baseline)).toMatchObject({ added: 1, removed: 1 });
    expect(readFileSync(baseline, "utf8").replaceAll("\r\n", "")).not.toMatch(/[\r\n]/);
  });

  it("edits a list of any layout", () => {
    const [a, b, c] = ["a", "b", "c"].map((id) => entry({ id }));
    const layouts = [
      `[${a},${b}]`,
      `[${a},${b},]`,
      `[ // x, ]\n${a} /* , */ , // y\n${b} // z,\n]`,
      `[\r\n${a}\r\n,${b}\r\n,]`,
    ];
    for (const list of layouts) {
      for (const gone of [[], ["a"], ["b"], ["a", "b"]]) {
        for (const add of [[], [JSON.parse(c)]]) {
          const file = path("layout.json5", `\ufeff{ version: 1, deviations: ${list} }`);
          editBaseline(file, { header: {}, deviations: { remove: ({ id }) => gone.includes(id), add } });
          const left = ["a", "b", ...add.map(({ id }) => id)].filter((id) => !gone.includes(id));
          expect(readBaseline(file).map(({ id }) => id)).toEqual(left);
        }
      }
    }
  });
});
