import { Chalk } from "chalk";
import { describe, expect, it } from "vitest";
import { createReport } from "../report/create-report.js";
import {
  AWKWARD_TEXT,
  awkwardReport,
  DEEPSEEK,
  runOn,
  sending,
  smallFixtures,
  sound,
} from "../run/test-support.js";
import { githubReport } from "./github.js";
import { htmlReport } from "./html/index.js";
import { jsonText } from "./json.js";
import { junitReport } from "./junit.js";
import { markdownReport } from "./markdown.js";
import { terminalReport } from "./terminal/index.js";
import { PLAIN } from "./terminal/layout.js";

const fixtures = smallFixtures();
const failing = await runOn(
  { ...sending("max", "high"), name: "exec:my adapter", release: "2026.9.1" },
  { fixtures },
);
const certified = createReport({
  ...failing,
  command: "certify",
  cases: [],
  findings: [{ check: "clamped", severity: "error", message: "Too low.", model: DEEPSEEK, level: "max" }],
});
const FORMATS = {
  terminal: (report) => terminalReport(report, PLAIN),
  json: jsonText,
  junit: junitReport,
  markdown: markdownReport,
  github: githubReport,
  html: htmlReport,
};

describe("the terminal report", () => {
  it("leads with a problem's title, rule, difference and command, and ends with the verdict", () => {
    const text = FORMATS.terminal(failing);
    expect(text).toMatch(
      /^WRONG LEVEL deepseek\/deepseek-v4-pro at max sends reasoning_effort = "high", which should be "max"\n +rule +deepseek\.max: \w.*\n.*\n +expected +"max"\n +actual +"high"\n/,
    );
    expect(text).toMatch(
      /rerun +thinkcheck run --target 'exec:my adapter' --fixtures .+ --filter max\n +cases +max, xhigh\n/,
    );
    expect(text).toMatch(
      /spec 2026\.9\n.*page of OpenClaw 2026\.9\.6\. This is 2026\.9\.1.*\nFAIL 2 passed, 2 failed\n$/,
    );
  });

  it("groups skips, and fails when there is nothing else", async () => {
    const text = FORMATS.terminal(await runOn({ ...sound, whyNot: () => "no plugin" }, { fixtures }));
    expect(text).toMatch(/4 cases: no plugin\n[^]*Nothing was checked[^]*FAIL 4 skipped/);
  });

  it("fits a narrow terminal, but for commands", () => {
    const text = [failing, certified]
      .map((report) => terminalReport(report, { ...PLAIN, width: 44 }))
      .join("");
    expect(text.split("\n").filter((line) => line.length > 44 && !/rerun/.test(line))).toEqual([]);
    expect(text).toMatch(/max +high ✗/);
  });

  it("has colour only where the screen has", () => {
    expect(terminalReport(failing, { ...PLAIN, paint: new Chalk({ level: 1 }) })).toContain("\u001b[31m");
    expect(FORMATS.terminal(failing)).not.toContain("\u001b");
  });
});

it.each(Object.keys(FORMATS))("%s names a failure's rule, a finding and a stale entry", (name) => {
  expect(FORMATS[name](failing)).toContain("deepseek.max");
  expect(FORMATS[name](certified)).toContain("Too low.");
  expect(FORMATS[name]({ ...failing, stale: [{ id: "outdated", reason: "r", file: "f" }] })).toContain(
    "outdated",
  );
});

it.each(Object.keys(FORMATS))("%s gives the problem before any case", (name) => {
  const text = FORMATS[name](failing);
  expect(text.indexOf("deepseek-v4-pro at max sends")).toBeGreaterThan(0);
  expect(text.indexOf("deepseek-v4-pro at max sends")).toBeLessThan(text.indexOf("--filter"));
});

it.each(["terminal", "json", "markdown", "html"])("%s names the version of an added plugin", async (name) => {
  const report = await runOn({ ...sound, plugins: ["acme-provider@1.2.3"] }, { fixtures });
  expect(FORMATS[name](report)).toMatch(/acme-provider\\?@1\.2\.3/);
});

it("counts JUnit's outcomes", () => {
  expect(junitReport(failing)).toContain(
    '<testsuites name="thinkcheck run" tests="4" failures="2" errors="0" time="0.000">',
  );
});

it("keeps a job summary under GitHub's limit", () => {
  const errored = (_, index) => ({ ...failing.cases[0], status: "errored", reason: "x".repeat(index + 1) });
  const text = markdownReport({ ...failing, cases: Array.from({ length: 1000 }, errored) });
  expect(Buffer.byteLength(text)).toBeLessThan(2 ** 20);
  expect(text).toContain("There is more in the JSON and HTML reports.");
});

describe.each(["run", "certify"])("awkward text in a report of %s", async (command) => {
  const report = { ...(await awkwardReport(fixtures)), command };

  it.each(Object.keys(FORMATS))("has no control character in %s", (name) => {
    expect(FORMATS[name](report)).not.toMatch(/[^\P{Cc}\n\t]|\p{Bidi_Control}/u);
  });

  it.each(["terminal", "json", "junit", "markdown"])("is no workflow command in %s", (name) => {
    expect(FORMATS[name](report)).not.toMatch(/^\s*::|##\[/m);
  });

  it("comes back whole from JSON", () => {
    expect(JSON.parse(jsonText(report)).cases[0].id).toBe(AWKWARD_TEXT);
  });

  it("opens no element in XML or HTML", () => {
    expect(junitReport(report)).not.toMatch(/<script|\]\]>/);
    expect(htmlReport(report).match(/<script/g)).toHaveLength(1);
  });

  it("stays within its own annotation", () => {
    const lines = githubReport(report).trimEnd().split("\n");
    expect(lines).toHaveLength(7);
    for (const line of lines) expect(line).toMatch(/^::(error|notice) title=[^:,]+::/);
    expect(lines[0]).toContain("100%250A");
  });

  it("stays within its fence or cell in Markdown", () => {
    const prose = markdownReport(report)
      .replace(/^(`{3,})text\n[^]*?^\1$/gm, "")
      .replace(/\\./g, "");
    expect(prose).not.toMatch(/[<`]/);
    for (const table of prose.match(/(^\|.*\n)+/gm)) {
      expect(
        new Set(
          table
            .trim()
            .split("\n")
            .map((row) => row.split("|").length),
        ).size,
      ).toBe(1);
    }
  });
});

it.each(["terminal", "junit", "markdown", "github", "html"])(
  "cuts a long value in the %s report",
  (format) => {
    const long = "§".repeat(3000);
    const errored = (id) => ({ ...failing.cases[0], id, status: "errored", mismatches: [], reason: long });
    const report = createReport({
      ...failing,
      cases: [errored("a"), errored("b")],
      findings: [{ ...certified.findings[0], message: long, evidence: long }],
    });
    expect(FORMATS[format](report)).not.toMatch(/§{2001}/);
  },
);

it("shows the Markdown blocks that follow one that is too large", () => {
  const warning = (check, snippet) => ({ check, severity: "warning", message: check, snippet });
  const findings = [warning("a-large", "x".repeat(200_000)), warning("b-small")];
  expect(markdownReport({ ...certified, findings })).toMatch(/b-small[^]*There is more/);
});

it("quotes a rule of the user's own in the heat map", () => {
  const cases = failing.cases.map((result) => ({
    ...result,
    mismatches: result.mismatches.map((mismatch) => ({
      ...mismatch,
      rule: "own.a",
      statement: "Mine holds.",
    })),
  }));
  expect(htmlReport({ ...failing, cases })).toMatch(/title="[^"]*own\.a: Mine holds\./);
});
