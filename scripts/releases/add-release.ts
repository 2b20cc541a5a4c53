// Measures a release and adds it to what ships. Given reports of runs on it, it takes those in instead of running.
import { mkdirSync } from "node:fs";
import { dirname, relative } from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { RUNS_FILE, shippedRunsText } from "../../conformance/baselines/shipped-runs.js";
import { writeOutput } from "../../conformance/files/output-file.js";
import { readReport } from "../../conformance/report/report-file.js";
import { disprovedEntries } from "../../conformance/report/stale-entries.js";
import { flagged } from "../../src/command-line.js";
import { packagePath } from "../../src/package-root.js";
import { deviationsIn, readStore } from "./store.js";
import { takeReports } from "./take-report.js";

const inPackage = execa({ cwd: packagePath(), stdio: "inherit" });

async function measure(version: string, plugins: string[]): Promise<string> {
  const report = packagePath("reports", `${version}.json`);
  mkdirSync(dirname(report), { recursive: true });
  await inPackage`npm run --silent build`;
  await inPackage`npm run --silent recordings -- ${version}`;

  const target = ["--target", `openclaw@${version}`, ...flagged("--plugin", ...plugins)];
  const reporters = flagged("--reporter", "terminal", `json=${report}`);
  const { exitCode } = await inPackage({
    reject: false,
  })`node dist/thinkcheck.cjs run ${target} --baseline bundled ${reporters}`;
  // Failures are what a new release is run for. Any other exit leaves no report.
  if (exitCode !== 0 && exitCode !== 1) process.exit(exitCode ?? 1);
  return relative(process.cwd(), report);
}

const { values, positionals } = parseArgs({
  options: { plugin: { type: "string", multiple: true, default: [] } },
  allowPositionals: true,
});
const [version, ...given] = positionals;
if (!version) {
  console.error("Usage: npm run add-release -- VERSION [--plugin PACKAGE]... [REPORT.json]...");
  process.exit(2);
}

const files = given.length > 0 ? given : [await measure(version, values.plugin)];
const reports = files.map((file) => readReport(file).report);
const { entries, runs } = readStore();
const deviations = deviationsIn(entries, version);
const earlier = runs.find((run) => run.version === version);
const { run, unexplained } = await takeReports(
  earlier ?? { version, plugins: [], whole: false, verdicts: new Map() },
  reports,
  deviations,
);
writeOutput(RUNS_FILE, shippedRunsText([...runs.filter((each) => each !== earlier), run]));
await inPackage`npm run --silent build`;
await inPackage`npm run --silent findings`;

const disproved = reports
  .flatMap(({ targets }) => targets.flatMap(({ baseline }) => (baseline ? disprovedEntries(baseline) : [])))
  .filter(({ id }) => deviations.some((deviation) => deviation.id === id));
const tasks = [
  ...unexplained.map((id) => `Explain or run again: ${id}`),
  ...disproved.map(({ id }) => `End its range before ${version}: ${id}`),
];
console.log(`${version} has verdicts for ${run.verdicts.size} cases.`);
if (tasks.length > 0) {
  const next = `Edit releases/deviations, then: npm run add-release -- ${version} ${files.join(" ")}`;
  console.log([...tasks, next].join("\n"));
  process.exitCode = 1;
}
