import { format, resolveConfig } from "prettier";
import { bundledReleases, namedBaseline, type Baseline } from "../conformance/baselines/baseline-file.js";
import type { Deviation } from "../src/releases/deviation.js";
import { describeMatcher } from "../src/releases/matcher.js";
import { packagePath } from "../conformance/files/package-root.js";
import { rowsAsText, type Row } from "../conformance/reporters/describe.js";
import { fenced, table } from "../conformance/reporters/markdown-text.js";
import { commandLine, flagged } from "../conformance/text/command-line.js";
import { groupBy } from "../src/group-by.js";
import { inRange } from "../src/spec/releases.js";
import { RULES } from "../src/spec/rules.js";

/** One deviation in one release, with each way in which it shows. */
interface Sighting {
  release: string;
  baseline: Baseline;
  deviation: Deviation;
  ways: Deviation[];
}

function commandFor({ release, baseline, deviation: { rule, onlyIn } }: Sighting): string {
  const words = [
    ...flagged("--target", baseline.target ?? `openclaw@${release}`),
    ...flagged("--plugin", ...baseline.plugins),
    ...(onlyIn ? flagged("--suite", onlyIn) : flagged("--filter", rule)),
  ];
  return commandLine(["thinkcheck", "run", ...words], "linux");
}

function matcherRows(label: string, matchers: Record<string, unknown> = {}): Row[] {
  return Object.entries(matchers).map(([path, matcher]) => [label, `${path}: ${describeMatcher(matcher)}`]);
}

function behaviourOf({ when: { given, ...when }, instead }: Deviation): Row[] {
  return [
    ...Object.entries(when).map(([key, value]): Row => [key, [value].flat().join(", ")]),
    ...matcherRows("given", given),
    ...(instead.asIfSent === undefined ? [] : [["acts on", JSON.stringify(instead.asIfSent)] satisfies Row]),
    ...matcherRows("gives", instead.fields),
  ];
}

/** Releases share an account where their entries are the same. */
function accountsOf(sightings: readonly Sighting[]): string[] {
  return [...groupBy(sightings, ({ ways }) => JSON.stringify(ways)).values()].flatMap((same, index, all) => {
    const { deviation, ways } = same[0]!;
    const { basis, statement } = RULES[deviation.rule];
    return [
      ...(all[index - 1]?.[0]!.deviation.rule === deviation.rule
        ? []
        : [`Rule \`${deviation.rule}\` (${basis}): ${statement}`]),
      `In ${same.map(({ release }) => release).join(", ")}: ${deviation.reason}`,
      fenced(ways.map((way) => rowsAsText(behaviourOf(way))).join("\n\n")),
      fenced(same.map(commandFor).join("\n"), "sh"),
    ];
  });
}

/** The page for these baselines, by release. */
export function findingsPage(baselines: ReadonlyMap<string, Baseline>): string {
  const releases = [...baselines.keys()].sort((a, b) => (inRange(a, { since: b }) ? -1 : 1));
  const sightings = releases.flatMap((release) => {
    const baseline = baselines.get(release)!;
    const entries = [...groupBy(baseline.deviations, ({ id }) => id).values()];
    return entries.map((ways) => ({ release, baseline, deviation: ways[0]!, ways }));
  });
  const byId = [...groupBy(sightings, ({ deviation }) => deviation.id)];
  const overview = byId.map(([id, seen]) => [
    `[${id}](#${id
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-")})`,
    [...new Set(seen.map(({ deviation }) => RULES[deviation.rule].basis))].join(", "),
    ...releases.map((release) => (seen.some((each) => each.release === release) ? "✗" : "")),
  ]);
  const totals = [
    "Entries",
    "",
    ...releases.map((release) => String(sightings.filter((each) => each.release === release).length)),
  ];
  return [
    "# Findings",
    "<!-- Generated from conformance/baselines/*.json5 by `npm run findings`. -->",
    "These are the known deviations of each OpenClaw release from its own specification. They are the entries of the " +
      "[baselines](baselines.md) that `--baseline bundled` uses. Each command runs the cases concerned without a baseline, " +
      "so the deviation shows as a failure.",
    table(["Deviation", "Basis", ...releases], [...overview, totals]),
    ...byId.flatMap(([id, seen]) => [`## ${id}`, ...accountsOf(seen)]),
  ].join("\n\n");
}

export async function bundledFindingsPage(): Promise<string> {
  const page = findingsPage(
    new Map(bundledReleases().map((release) => [release, namedBaseline("bundled", release)])),
  );
  const filepath = packagePath("docs", "findings.md");
  return format(page, { ...(await resolveConfig(filepath)), filepath });
}
