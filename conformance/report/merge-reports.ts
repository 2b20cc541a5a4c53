import { InputError } from "../../src/errors.js";
import { staleEntries, weightier } from "./stale-entries.js";
import { payloadsOf } from "./payloads.js";
import type { ReportFile } from "./report-file.js";
import { createReport } from "./create-report.js";
import { byId, type BaselineUse, type Report } from "./report.js";

/** A run's shards in order. Anything but each shard of one run, once, is refused. */
function wholeSet(files: readonly ReportFile[]): Report[] {
  const first = files[0]!;
  const { count, plan } = first.report.shard!;
  const byIndex = new Map<number, ReportFile>();
  for (const each of files) {
    const shard = each.report.shard!;
    if (shard.count !== count || shard.plan !== plan || shard.index > count) {
      throw new InputError(
        `${first.file} and ${each.file} are shards of different runs. Give every shard the same options and baseline.`,
      );
    }
    const twin = byIndex.get(shard.index);
    if (twin)
      throw new InputError(
        `${twin.file} and ${each.file} are both shard ${shard.index}/${count}. Name it once.`,
      );
    byIndex.set(shard.index, each);
  }
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < 10; index++) {
    if (!byIndex.has(index)) missing.push(`${index}/${count}`);
  }
  if (missing.length > 0) {
    const more = count - byIndex.size > missing.length ? " and more" : "";
    throw new InputError(
      `The run on ${first.report.targets[0]!.name} is missing shard ${missing.join(", ")}${more}. Name the report of every shard.`,
    );
  }
  return [...byIndex].sort(([a], [b]) => a - b).map(([, { report }]) => report);
}

function mergedBaseline(shards: readonly Report[]): BaselineUse | undefined {
  const uses = shards.flatMap(({ targets }) => targets[0]!.baseline ?? []);
  const entries = [
    ...Map.groupBy(
      uses.flatMap((use) => use.entries),
      ({ id }) => id,
    ).values(),
  ].map((same) => ({
    ...same[0]!,
    evidence: same.map(({ evidence }) => evidence).reduce(weightier),
  }));
  return uses[0] && { ...uses[0], entries };
}

function mergeShards(files: readonly ReportFile[]): ReportFile {
  const shards = wholeSet(files);
  const cases = shards
    .flatMap(({ cases: own, shard }) =>
      own.map((result, index) => ({ result, position: shard!.positions[index]! })),
    )
    .sort((a, b) => a.position - b.position)
    .map(({ result }) => result);
  const baseline = mergedBaseline(shards);
  const targets = [{ ...shards[0]!.targets[0]!, baseline }];
  return {
    file: files[0]!.file,
    report: createReport({
      command: "run",
      targets,
      stale: staleEntries(baseline),
      lost: shards.flatMap(({ lost }) => lost).sort(byId),
      payloads: payloadsOf(cases),
      cases,
    }),
  };
}

/** Says of every item which target it is about, adding the file to a name that several reports have. */
function labelled({ file, report }: ReportFile, isShared: (name: string) => boolean): Report {
  const label = (name: string): string => (isShared(name) ? `${name} (${file})` : name);
  const only = report.targets.length === 1 ? report.targets[0]!.name : undefined;
  const relabel = <Item extends { target?: string }>(items: Item[]): Item[] =>
    items.map((item) => {
      const name = item.target ?? only;
      return name === undefined ? item : { ...item, target: label(name) };
    });
  return {
    ...report,
    targets: report.targets.map((target) => ({ ...target, name: label(target.name) })),
    findings: relabel(report.findings),
    stale: relabel(report.stale),
    lost: relabel(report.lost),
    payloads: relabel(report.payloads),
    cases: relabel(report.cases),
  };
}

function sideBySide(files: readonly ReportFile[]): Report {
  const first = files[0]!;
  const other = files.find(({ report }) => report.command !== first.report.command);
  if (other) {
    throw new InputError(
      `${first.file} is from \`${first.report.command}\` and ${other.file} from \`${other.report.command}\`. Report on them separately.`,
    );
  }
  const named = Map.groupBy(
    files.flatMap(({ report }) => report.targets),
    ({ name }) => name,
  );
  const reports = files.map((each) => labelled(each, (name) => (named.get(name)?.length ?? 0) > 1));
  return createReport({
    command: first.report.command,
    subject: [...new Set(reports.flatMap(({ subject }) => subject ?? []))].join(", ") || undefined,
    targets: reports.flatMap(({ targets }) => targets),
    findings: reports.flatMap(({ findings }) => findings),
    stale: reports.flatMap(({ stale }) => stale),
    lost: reports.flatMap(({ lost }) => lost),
    payloads: reports.flatMap(({ payloads }) => payloads),
    cases: reports.flatMap(({ cases }) => cases),
  });
}

/** Joins the shards of each run into what the whole run would have given, and sets the runs side by side. */
export function mergeReports(files: readonly ReportFile[]): Report {
  const runs = Map.groupBy(files, (each) => {
    const { name, spec, release } = each.report.targets[0]!;
    return each.report.shard ? JSON.stringify([name, spec, release]) : each;
  });
  const whole = [...runs.values()].map((run) => (run[0]!.report.shard ? mergeShards(run) : run[0]!));
  return whole.length === 1 ? whole[0]!.report : sideBySide(whole);
}
