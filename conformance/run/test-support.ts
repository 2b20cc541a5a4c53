import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { loadBaseline } from "../baselines/baseline-file.js";
import type { Knowledge } from "../baselines/explain-violations.js";
import { referenceTarget } from "../targets/reference/index.js";
import type { Target } from "../targets/target.js";
import type { Report } from "../report/report.js";
import { runSuites, type RunSettings } from "./run-suites.js";

/** A folder that lasts for a test file. The function names a path in it, and writes the file if given content. */
export function scratch(): (name: string, content?: string | object) => string {
  const folder = mkdtempSync(join(tmpdir(), "thinkcheck-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name, content) => {
    const path = join(folder, name);
    if (content !== undefined)
      writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
    return path;
  };
}

export const DEEPSEEK = "deepseek/deepseek-v4-pro";

const asks = (id: string, model: string, thinkingLevel: string, expect: object): object => ({
  id,
  model,
  stored: { thinkingLevel },
  steps: [{ send: "hello", expect }],
});

/** Four cases, of which the first two cite `deepseek.max`. */
export function smallFixtures(): string {
  const path = scratch();
  const cases = [
    asks("max", DEEPSEEK, "max", { "deepseek.max": { "body.reasoning_effort": "max" } }),
    asks("xhigh", DEEPSEEK, "xhigh", { "deepseek.max": { "body.reasoning_effort": "max" } }),
    asks("low", DEEPSEEK, "low", { "deepseek.high": { "body.reasoning_effort": "high" } }),
    asks("other", "openai/gpt-5.5", "low", { "session.set": { "session.thinkingLevel": "low" } }),
  ];
  path("cases.json", { version: 1, cases });
  return path(".");
}

export const MAX_AS_HIGH = {
  id: "max-as-high",
  rule: "deepseek.max",
  when: { model: ["deepseek/*"] },
  instead: { fields: { "body.reasoning_effort": "high" } },
  reason: "The host clamps it.",
};

export const sound = referenceTarget(specFor());

/** The reference, but that it sends one effort as another. */
export function sending(effort: string, instead: string): Target {
  const open: Target["open"] = (scenario, providerFetch) =>
    sound.open(scenario, async (request) => {
      const body = (await request.text()).replace(
        `effort":"${effort}"`,
        () => `effort":${JSON.stringify(instead)}`,
      );
      return providerFetch(new Request(request.url, { method: "POST", body }));
    });
  return { ...sound, open };
}

/** A target whose scenarios on DeepSeek throw. */
export function crashing(message: string): Target {
  return {
    ...sound,
    open: (scenario, fetch) =>
      scenario.model === DEEPSEEK ? Promise.reject(new Error(message)) : sound.open(scenario, fetch),
  };
}

export function runOn(target: Target, settings: RunSettings, learn?: Knowledge["learn"]): Promise<Report> {
  const { deviations = [], checked } = settings.baseline
    ? loadBaseline(settings.baseline, { update: true })
    : {};
  return runSuites({ target, spec: specFor(), deviations, checked, strict: false, learn }, settings);
}

/** Text that means something in a terminal, HTML, XML, Markdown, a shell or a CI log. */
export const AWKWARD_TEXT =
  "<script>document.title='ran'</script> ]]> a|b `c` ``` \u001b[31m\u009b\u202e\0\ud800 $(id) \"it's\" 100%0A ##[error]x\r\n::error::y";

/** A report with that text wherever a user or a target can put text. */
export async function awkwardReport(fixtures: string): Promise<Report> {
  const text = AWKWARD_TEXT;
  const report = await runOn({ ...sending("max", text), name: text }, { fixtures });
  const failed = { ...report.cases[0]!, id: text, scenario: { model: text, steps: [{ send: text }] } };
  const known = failed.mismatches.map((mismatch) => ({ ...mismatch, known: { id: text, reason: text } }));
  const bare = { ...failed, mismatches: [], reason: text };
  return {
    ...report,
    subject: text,
    cases: [
      failed,
      { ...failed, status: "known", mismatches: known },
      { ...bare, status: "errored" },
      { ...bare, status: "skipped" },
      { ...bare, status: "passed", notes: failed.mismatches },
    ],
    findings: [
      { check: text, severity: "error", message: text, model: text, level: text, evidence: text, fix: text },
    ],
    stale: [{ id: text, reason: text, file: text }],
    payloads: [{ target: text, model: text, level: text, fields: { [text]: text } }],
  };
}
