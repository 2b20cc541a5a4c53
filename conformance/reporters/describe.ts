import type { Rule } from "../../src/spec/rule.js";
import { isRuleId, RULES } from "../../src/spec/rules.js";
import { isOwnRule } from "../comparison/own-rules.js";
import { hasPassed, isOpenError, isUnjudged } from "../report/outcome.js";
import {
  SEVERITIES,
  STATUSES,
  summarizeCases,
  type Finding,
  type Report,
  type ReportedTarget,
} from "../report/report.js";
import { counted } from "./wording.js";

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
