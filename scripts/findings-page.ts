import { format, resolveConfig } from "prettier";
import type { ShippedRun } from "../conformance/baselines/shipped-runs.js";
import { packagePath } from "../src/package-root.js";
import { byHarm } from "../conformance/report/harm.js";
import { table } from "../conformance/reporters/markdown-text.js";
import { commandLine, flagged } from "../src/command-line.js";
import { readStore, waysIn, type Entry, type Store } from "./releases/store.js";

/** A deviation, with the listed releases that have it, oldest first. */
interface Finding extends Entry {
  runs: ShippedRun[];
  newest: ShippedRun;
}

/** Such as "2026.5.7 to 2026.8.2, 2026.9.6". Releases that follow each other in `all` make one span. */
function spansOf(runs: readonly ShippedRun[], all: readonly ShippedRun[]): string {
  const spans = Map.groupBy(runs, (run) => all.indexOf(run) - runs.indexOf(run));
  return [...spans.values()]
    .map((span) => [...new Set([span[0], span.at(-1)])].map((run) => run?.version).join(" to "))
    .join(", ");
}

function commandFor(finding: Finding): string {
  const { version, plugins } = finding.newest;
  const words = [
    ...flagged("--target", `openclaw@${version}`),
    ...flagged("--plugin", ...plugins),
    ...(finding.onlyIn
      ? flagged("--suite", finding.onlyIn)
      : flagged("--filter", waysIn(finding, version)[0]?.rule)),
  ];
  return commandLine(["thinkcheck", "run", ...words], "linux");
}

function itemOf(finding: Finding, all: readonly ShippedRun[]): string {
  const { id, title, reason, runs } = finding;
  return `- <a id="${id}"></a>**${title}** (\`${id}\`; ${spansOf(runs, all)}). ${reason}\\\n  \`${commandFor(finding)}\``;
}

function sectionsOf(findings: readonly Finding[], all: readonly ShippedRun[]): string[] {
  return [...Map.groupBy(findings, ({ harm }) => harm)].flatMap(([harm, same]) => [
    `### ${harm.replace("-", " ").replace(/^./, (first) => first.toUpperCase())}`,
    same.map((finding) => itemOf(finding, all)).join("\n"),
  ]);
}

function runRow(run: ShippedRun, findings: readonly Finding[]): string[] {
  const played = [...run.verdicts.values()].filter((verdict) => verdict !== "skipped");
  return [
    run.version,
    String(findings.filter(({ runs }) => runs.includes(run)).length),
    run.whole ? "whole" : "part",
    String(played.length),
  ];
}

export function findingsPage({ entries, runs: all }: Store): string {
  const findings = entries.toSorted(byHarm).flatMap((entry): Finding[] => {
    const runs = all.filter(({ version }) => waysIn(entry, version).length > 0);
    const newest = runs.at(-1);
    return newest ? [{ ...entry, runs, newest }] : [];
  });
  const latest = all.at(-1);
  const open = findings.filter(({ newest }) => newest === latest);
  const gone = findings.filter(({ newest }) => newest !== latest);

  return [
    "# Findings",
    "<!-- Generated from releases/ by `npm run findings`. -->",
    "These are the problems found in OpenClaw, worst first: where a release contradicts its own pages, or sends what a " +
      "vendor refuses. [`--baseline bundled`](baselines.md) accepts them. Each command shows one as a failure. " +
      "A span covers the [listed releases](#releases) in it.",
    `## In ${latest?.version}`,
    ...sectionsOf(open, all),
    "## Only in earlier releases",
    ...sectionsOf(gone, all),
    "## Releases",
    "Where only part of the suite was run, a release is taken to behave like its neighbours in the other cases. " +
      "A provider that a release does not bundle was not played, unless the release's baseline adds its plugin.",
    table(
      ["Release", "Problems", "Suite run", "Cases played"],
      all.toReversed().map((run) => runRow(run, findings)),
    ),
  ].join("\n\n");
}

export async function bundledFindingsPage(): Promise<string> {
  const filepath = packagePath("docs", "findings.md");
  return format(findingsPage(readStore()), { ...(await resolveConfig(filepath)), filepath });
}
