// Plays the smoke set on the named releases, or on every stable one. With --resume, those that passed are left out.
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import pMap from "p-map";
import { packagePath } from "../../src/package-root.js";
import { readReport } from "../../conformance/report/report-file.js";
import type { ReportedCase } from "../../conformance/report/report.js";
import { stableReleases } from "../../conformance/targets/openclaw/install/release.js";
import { hasTrait } from "../../src/spec/traits.js";

const CLI = packagePath("dist", "thinkcheck.cjs");
const REPORTS = packagePath("reports", "smoke");

/** A skipped case shows nothing about the harness, so it is no pass here. But one release has no plugin tools. */
function passedWhole(version: string, report: string): boolean {
  const maySkip = hasTrait(version, "losesPluginTools") ? "smoke/tool" : undefined;
  const isFine = ({ id, status }: ReportedCase): boolean =>
    status === (id === maySkip ? "skipped" : "passed");
  return existsSync(report) && readReport(report).report.cases.every(isFine);
}

async function smoke(version: string, resume: boolean): Promise<boolean> {
  const report = join(REPORTS, `${version}.json`);
  if (resume && passedWhole(version, report)) return true;

  rmSync(report, { force: true });
  const target = ["--target", `openclaw@${version}`, "--fixtures", join(import.meta.dirname, "fixtures")];
  const reporters = ["--reporter", "terminal", "--reporter", `json=${report}`];
  const run = await execa(process.execPath, [CLI, "run", ...target, ...reporters], {
    reject: false,
    all: true,
  });

  const passed = passedWhole(version, report);
  console.log(`${passed ? "ok  " : "FAIL"} ${version} (${(run.durationMs / 1000).toFixed(0)} s)`);
  if (!passed) console.log(run.all);
  return passed;
}

const { values, positionals } = parseArgs({
  options: { resume: { type: "boolean" } },
  allowPositionals: true,
});
const versions = positionals.length > 0 ? positionals : await stableReleases();
mkdirSync(REPORTS, { recursive: true });
const results = await pMap(versions, (version) => smoke(version, values.resume ?? false), {
  concurrency: Math.min(availableParallelism(), 4),
});
const failed = results.filter((passed) => !passed).length;
console.log(`releases: ${results.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
