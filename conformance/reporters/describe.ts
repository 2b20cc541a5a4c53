import { specFor } from "../../src/spec/revisions.js";
import type { Rule } from "../../src/spec/rule.js";
import { isRuleId, RULES } from "../../src/spec/rules.js";
import { isOwnRule } from "../comparison/own-rules.js";
import { hasPassed, isOpenError, isUnjudged, uncheckedTargets } from "../report/outcome.js";
import {
  SEVERITIES,
  STATUSES,
  summarizeCases,
  type Finding,
  type Report,
  type ReportedTarget,
} from "../report/report.js";
import { disprovedEntries } from "../report/stale-entries.js";
import { counted, listed } from "./wording.js";

/** A stored report may cite a rule that another version of thinkcheck had. */
export function ruleOf(id: string): Pick<Rule, "section" | "statement"> {
  if (isOwnRule(id)) return { section: "Your own rules", statement: "Its fixture file states it." };

  return isRuleId(id)
    ? RULES[id]
    : { section: "Other", statement: "This version of thinkcheck lacks the rule." };
}

export function titleOf({ name, spec, release, plugins = [] }: ReportedTarget): string {
  const version = release && !name.includes(release) ? ` (OpenClaw ${release})` : "";
  const added = plugins.length > 0 ? ` with ${plugins.join(", ")}` : "";
  return `${name}${version}${added} · spec ${spec}`;
}

export function headingOf({ command, subject, shard }: Report): string {
  return ["thinkcheck", command, subject, shard && `(shard ${shard.index}/${shard.count})`]
    .filter(Boolean)
    .join(" ");
}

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

/** Such as "2 failed, 40 passed, 1 stale baseline entry". */
export function tallyOf({ summary, findings, stale, lost, payloads, command, targets }: Report): string {
  const open = findings.filter(({ waived }) => waived === undefined);
  const counts = [
    ...STATUSES.map((status) => `${summary[status]} ${status}`),
    ...SEVERITIES.map((severity) =>
      counted(open.filter((finding) => finding.severity === severity).length, severity),
    ),
    `${findings.length - open.length} waived`,
    counted(stale.length, "stale baseline entry", "stale baseline entries"),
    `${lost.length} no longer checked`,
    counted(command === "certify" ? payloads.length : 0, "request"),
    counted(Math.max(...targets.map(({ profilesOnly = 0 }) => profilesOnly)), "profile"),
  ];
  return counts.filter((count) => !count.startsWith("0 ")).join(", ") || "nothing checked";
}

/** The part of a report that is about one of its targets. */
export function partOn(report: Report, target: ReportedTarget): Report {
  const own = <Item extends { target?: string }>(items: Item[]): Item[] =>
    items.filter((item) => (item.target ?? target.name) === target.name);
  const { findings, stale, lost, payloads, cases } = report;

  return {
    ...report,
    targets: [target],
    summary: summarizeCases(own(cases)),
    findings: own(findings),
    stale: own(stale),
    lost: own(lost),
    payloads: own(payloads),
    cases: own(cases),
  };
}

export function verdictOf(report: Report): string {
  if (hasPassed(report)) return "PASS";
  const { findings, stale } = report;

  return findings.some(isUnjudged) && !findings.some(isOpenError) && stale.length === 0
    ? "NO VERDICT"
    : "FAIL";
}

/** An id, with its target where a report has several. */
export function nameOf({ targets }: Report, { id, target }: { id: string; target?: string }): string {
  return targets.length > 1 && target ? `${id} on ${target}` : id;
}

export function nameOfFinding(report: Report, { check, model, level, target }: Finding): string {
  return nameOf(report, { id: [check, model, level && `at ${level}`].filter(Boolean).join(" "), target });
}
