import { specFor } from "../../src/spec/revisions.js";
import { isUnjudged, uncheckedTargets } from "../report/outcome.js";
import type { Report, ReportedTarget } from "../report/report.js";
import { disprovedEntries } from "../report/stale-entries.js";
import { counted, listed } from "./wording.js";

function releaseNotice({ spec: revision, release }: ReportedTarget): string[] {
  if (!release) return [];
  const spec = specFor({ revision, release });
  if (release === spec.ownRelease) return [];
  const heldTo =
    spec.release === release ? "the rules that apply to its version" : `the rules of ${spec.release}`;
  return [
    `Revision ${revision} is the page of OpenClaw ${spec.ownRelease}. This is ${release}, held to ${heldTo}.`,
  ];
}

function borrowedNotice({ release, baseline }: ReportedTarget, { shard }: Report): string[] {
  if (!baseline?.borrowedFrom) return [];
  const gone = shard ? [] : disprovedEntries(baseline).map(({ id }) => id);
  return [
    `No baseline is bundled for OpenClaw ${release}, so that of ${baseline.borrowedFrom} was used.` +
      (gone.length > 0 ? ` These of its deviations did not show: ${gone.join(", ")}.` : ""),
  ];
}

/** The cases that a baseline records as checked and the run did not check, by their cause. */
export function lostGroups({ lost }: Report): { file: string; reason: string; notice: string }[] {
  const groups = Map.groupBy(lost, ({ file, target, reason }) => JSON.stringify([file, target, reason]));
  return [...groups.values()].map((cases) => {
    const { file, reason } = cases[0]!;
    const update = file === "bundled" ? "--baseline FILE --update-baseline" : "--update-baseline";
    const notice =
      `${counted(cases.length, "case")} that ${file} records went unchecked, because ${reason}: ` +
      `${listed(cases.map(({ id }) => id))}. If that is intended, run again with ${update}.`;
    return { file, reason, notice };
  });
}

function certifyNotices({ targets, findings }: Report): string[] {
  const unjudged = new Set(findings.filter(isUnjudged).flatMap(({ model }) => model ?? []));

  return [
    ...targets.flatMap(({ name, profilesOnly }) =>
      profilesOnly
        ? `Only the rows and profiles of ${counted(profilesOnly, "model")} were checked on ${name}. No request was sent.`
        : [],
    ),
    ...(unjudged.size > 0 ? [`${counted(unjudged.size, "model")} got no verdict, so this is no pass.`] : []),
  ];
}

/** What a reader must know to read the result rightly. */
export function noticesOf(report: Report): string[] {
  const defersStale = report.shard && report.targets.some(({ baseline }) => baseline);
  return [
    ...report.targets.flatMap(releaseNotice),
    ...report.targets.flatMap((target) => borrowedNotice(target, report)),
    ...uncheckedTargets(report).map((name) => `Nothing was checked on ${name}, which counts as a failure.`),
    ...certifyNotices(report),
    ...lostGroups(report).map(({ notice }) => notice),
    ...(defersStale ? ["Stale baseline entries are found when `thinkcheck report` merges the shards."] : []),
  ];
}
