import { InputError } from "../../src/errors.js";
import type { JsonObject } from "../../src/json.js";
import { fieldMatches } from "../../src/releases/field-value.js";
import { sameJson } from "../../src/same-json.js";
import type { Mismatch } from "../comparison/expectation.js";
import { sameWrongAnswer } from "../comparison/wrong-answer.js";
import { sentFor } from "./payloads.js";
import { problemsOf, withoutDetail, type DetailedProblem } from "./problems.js";
import type { ReportFile } from "./report-file.js";
import {
  PAYLOAD_CHANGED,
  type Finding,
  type Problem,
  type Report,
  type ReportedCase,
  type ReportedTarget,
  type Sent,
} from "./report.js";

export interface RequestChange {
  model: string;
  level: string;
  /** Null where no request was made. */
  before: JsonObject | null;
  after: JsonObject | null;
  /** The cases that show it. */
  cases: string[];
}

/** What changed in a target's behaviour. Baselines play no part: a known deviation is a failure like any other. */
export interface ReportDiff {
  version: 1;
  before: ReportedTarget;
  after: ReportedTarget;
  /** The causes of the new and changed failures and errors, worst first. */
  problems: Problem[];
  newFailures: ReportedCase[];
  /** With those whose request is now wrong in another way. */
  newErrors: Finding[];
  /** Cases that fail in the same places, with another wrong answer. */
  changedFailures: ReportedCase[];
  fixed: string[];
  changedRequests: RequestChange[];
  /** The cases, or for `certify` the models, that were checked before and are now skipped or gone. */
  noLongerChecked: string[];
  /** Cases that are gone because the later revision does not have them. */
  retired: string[];
}

const isBroken = ({ status }: ReportedCase): boolean => status !== "passed" && status !== "skipped";

/** A property's counterexample may differ from run to run, so only its rule says where it fails. */
const placeOf = ({ suite }: ReportedCase, { rule, step, field }: Mismatch): string =>
  suite === "properties" ? rule : `${rule} ${step} ${field}`;

const metKnown = ({ mismatches }: ReportedCase): boolean => mismatches.some(({ known }) => known);

function isNewFailure(old: ReportedCase | undefined, now: ReportedCase, oneHasBaseline: boolean): boolean {
  if (!old || !isBroken(old)) return true;
  if (now.status === "errored") return old.status !== "errored";
  // A property stops at its first fault unless a baseline excuses it, so these two searches cannot be compared.
  if (now.suite === "properties" && oneHasBaseline && [old, now].some(metKnown)) return false;

  const places = new Set(old.mismatches.map((mismatch) => placeOf(old, mismatch)));
  return now.mismatches.some((mismatch) => !places.has(placeOf(now, mismatch)));
}

/** Two mismatches of a property compare only if they come from one scenario, and a known one may be from any. */
function comparable({ suite, mismatches }: ReportedCase): Mismatch[] {
  return suite === "golden" ? mismatches : mismatches.filter(({ known }) => !known);
}

export function failsDifferently(old: ReportedCase, now: ReportedCase): boolean {
  if (now.suite === "properties" && !sameJson(old.scenario, now.scenario)) return false;
  return comparable(now).some(({ rule, step, field, actual }) => {
    const earlier = comparable(old).find(
      (each) => each.rule === rule && each.step === step && each.field === field,
    );
    return earlier && !fieldMatches(actual, sameWrongAnswer(earlier));
  });
}

type Request = Omit<Sent, "step">;

function changesBetween(
  old: Map<string, Request>,
  now: Map<string, Request>,
  cases: string[],
): RequestChange[] {
  return [...new Map([...old, ...now])].flatMap(([key, { model, level }]) => {
    const [before = null, after = null] = [old.get(key)?.fields, now.get(key)?.fields];
    return sameJson(before, after) ? [] : [{ model, level, before, after, cases }];
  });
}

function requestsOf({ sent = [] }: ReportedCase): Map<string, Request> {
  const steps = [...Map.groupBy(sent, ({ step }) => step)];
  return new Map(
    steps.flatMap(([step, requests]) => requests.map((request, call) => [`${step} ${call}`, request])),
  );
}

function changedRequests(
  before: Report,
  after: Report,
  passedBoth: [ReportedCase, ReportedCase][],
): RequestChange[] {
  if (after.command === "certify") {
    const cells = ({ payloads }: Report): Map<string, Request> =>
      new Map(payloads.map((cell) => [`${cell.model} ${cell.level}`, cell]));
    return changesBetween(cells(before), cells(after), []);
  }
  const changes = passedBoth.flatMap(([old, now]) =>
    changesBetween(requestsOf(old), requestsOf(now), [now.id]),
  );
  return [...Map.groupBy(changes, (change) => JSON.stringify({ ...change, cases: [] })).values()].map(
    (same) => ({
      ...same[0]!,
      cases: [...new Set(same.flatMap(({ cases }) => cases))],
    }),
  );
}

/** By check, model and level. A changed payload is an error only to a baseline, and shows here as a changed request. */
function errorsOf({ findings }: Report): Map<string, Finding[]> {
  const errors = findings.filter(({ severity, check }) => severity === "error" && check !== PAYLOAD_CHANGED);
  return Map.groupBy(errors, ({ check, model, level }) => [check, model, level].filter(Boolean).join(" "));
}

function newErrorsOf(before: Report, after: Report): Finding[] {
  const oldErrors = errorsOf(before);

  return [...errorsOf(after)].flatMap(([name, errors]) => {
    const { model, level } = errors[0]!;
    const [sentBefore, sent] = [before, after].map(({ payloads }) => sentFor(payloads, { model, level }));
    if (!sameJson(sentBefore, sent)) return errors;

    // Wording may change from one version to the next, so it only tells which errors were added.
    const old = oldErrors.get(name) ?? [];
    const isOld = ({ message, evidence }: Finding): boolean =>
      old.some((error) => error.message === message && error.evidence === evidence);
    return errors.length > old.length ? errors.filter((error) => !isOld(error)) : [];
  });
}

function assertComparable(a: ReportFile, b: ReportFile): void {
  for (const { file, report } of [a, b]) {
    if (report.shard)
      throw new InputError(
        `${file} is one shard of a run. Merge the shards first, with \`thinkcheck report\`.`,
      );
    if (report.targets.length > 1)
      throw new InputError(`${file} has several targets. Compare reports of one target each.`);
  }
  const checked = ({ command, cases, payloads, findings }: Report): (string | undefined)[] =>
    command === "run"
      ? cases.filter(({ status }) => status !== "skipped").map(({ id }) => id)
      : [...payloads, ...findings].map(({ model }) => model);
  const earlier = new Set(checked(a.report));
  if (a.report.command !== b.report.command || !checked(b.report).some((name) => earlier.has(name))) {
    throw new InputError(
      `${a.file} and ${b.file} checked nothing in common. Compare two runs of the same command and cases.`,
    );
  }
}

function triedModels({ command, payloads }: Report): string[] {
  return command === "certify" ? [...new Set(payloads.map(({ model }) => model))] : [];
}

/** A baseline plays no part in a diff, so what it excuses is a problem like any other. */
export function newProblems(
  diff: Pick<ReportDiff, "after" | "newFailures" | "changedFailures" | "newErrors">,
): DetailedProblem[] {
  const cases = [...diff.newFailures, ...diff.changedFailures].map((result): ReportedCase => ({
    ...result,
    status: result.status === "known" ? "failed" : result.status,
    mismatches: result.mismatches.map((mismatch) => ({ ...mismatch, known: undefined })),
  }));
  const findings = diff.newErrors.map((error) => ({ ...error, waived: undefined }));

  return problemsOf({ targets: [diff.after], cases, findings });
}

/** `isRetired` says whether a case that the second report lacks could not have been in it. */
export function diffReports(
  a: ReportFile,
  b: ReportFile,
  isRetired: (gone: ReportedCase) => boolean = () => false,
): ReportDiff {
  assertComparable(a, b);
  const [before, after] = [a.report, b.report];
  const earlier = new Map(before.cases.map((result) => [result.id, result]));
  const judged = after.cases.filter(({ status }) => status !== "skipped");
  const judgedIds = new Set(judged.map(({ id }) => id));
  const pairs = judged.flatMap((now): [ReportedCase, ReportedCase][] =>
    earlier.has(now.id) ? [[earlier.get(now.id)!, now]] : [],
  );
  const [oldErrors, errors] = [errorsOf(before), errorsOf(after)];
  const tried = new Set([undefined, ...[...after.payloads, ...after.findings].map(({ model }) => model)]);
  const listed = new Set(after.cases.map(({ id }) => id));
  const unchecked = before.cases.filter(({ id, status }) => status !== "skipped" && !judgedIds.has(id));
  const retired = unchecked.filter((result) => !listed.has(result.id) && isRetired(result));
  const oneHasBaseline = !before.targets[0]!.baseline !== !after.targets[0]!.baseline;
  const newFailures = judged.filter(
    (now) => isBroken(now) && isNewFailure(earlier.get(now.id), now, oneHasBaseline),
  );

  const changes = {
    newFailures,
    newErrors: newErrorsOf(before, after),
    changedFailures: pairs
      .filter(([old, now]) => isBroken(now) && !newFailures.includes(now) && failsDifferently(old, now))
      .map(([, now]) => now),
    fixed: [
      ...pairs.filter(([old, now]) => isBroken(old) && !isBroken(now)).map(([{ id }]) => id),
      ...[...oldErrors]
        .filter(([name, [error]]) => !errors.has(name) && tried.has(error!.model))
        .map(([name]) => name),
    ],
    changedRequests: changedRequests(
      before,
      after,
      pairs.filter((pair) => pair.every(({ status }) => status === "passed")),
    ),
    noLongerChecked: [
      ...unchecked.filter((result) => !retired.includes(result)).map(({ id }) => id),
      ...triedModels(before).filter((model) => !triedModels(after).includes(model)),
    ],
    retired: retired.map(({ id }) => id),
  };
  const sides = { before: before.targets[0]!, after: after.targets[0]! };

  return {
    version: 1,
    ...sides,
    problems: newProblems({ ...sides, ...changes }).map(withoutDetail),
    ...changes,
  };
}

export function hasRegressed({
  newFailures,
  newErrors,
  changedFailures,
  noLongerChecked,
}: ReportDiff): boolean {
  return [newFailures, newErrors, changedFailures, noLongerChecked].some(({ length }) => length > 0);
}
