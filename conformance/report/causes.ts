import { touches, type Deviation } from "../../src/releases/deviation.js";
import { fieldMatches } from "../../src/releases/field-value.js";
import { releaseDeviations } from "../../src/releases/release-deviations.js";
import type { Mismatch } from "../comparison/expectation.js";
import { bodyPathOf, harmOf, isMessageLost, type Harm } from "./harm.js";
import type { ReportedCase, ReportedTarget } from "./report.js";

/** One mismatch that fails a case. */
export interface Symptom {
  result: ReportedCase;
  mismatch: Mismatch;
  harm: Harm;
  /** The deviation of an OpenClaw release that it looks like. */
  likely?: Deviation;
}

/** Laws that hold for every provider, each of which can break them for a reason of its own. */
const SHARED_LAW = /^(?:think\.(?:sent|off|enabled|named|order)|vendor\.accepts)$/;

/** Rules about which setting holds for a turn. The others are about how a provider is sent it. */
const CHOOSING = /^(?:directive|think|remap|order|session|heartbeat|picker|profile|fast\.order)\./;

const isAboutSending = ({ rule }: Mismatch): boolean => SHARED_LAW.test(rule) || !CHOOSING.test(rule);

/** Whether it shows a provider's fault with nothing else in play, which makes it the clearest example of one. */
export function isDirect({ mismatch, likely }: Symptom): boolean {
  return !likely && mismatch.turn.form === "plain" && isAboutSending(mismatch);
}

/** A stored report does not say what a step was given, so that condition is left out. */
function likelyCause(mismatch: Mismatch, deviations: readonly Deviation[]): Deviation | undefined {
  const { field, actual, turn, rule } = mismatch;
  const touched = deviations.filter((each) =>
    touches({ ...each, when: { ...each.when, given: {} } }, turn, rule),
  );
  const predicts = ({ instead: { fields = {} } }: Deviation): boolean =>
    Object.hasOwn(fields, field) && fieldMatches(actual, fields[field]);

  return touched.find(predicts) ?? touched.find(({ instead }) => instead.asIfSent !== undefined);
}

function symptomsOf(cases: readonly ReportedCase[], { name, release }: ReportedTarget): Symptom[] {
  // An adapter can follow the page of a release without sharing its code.
  const deviations = release && name.startsWith("openclaw") ? releaseDeviations(release).deviations : [];

  return cases.flatMap((result) =>
    result.mismatches
      .filter(({ known }) => !known)
      .map((mismatch) => ({
        result,
        mismatch,
        harm: harmOf(mismatch, result.scenario),
        likely: likelyCause(mismatch, deviations),
      })),
  );
}

/** What a model was wrongly sent for the level in effect, however that level was chosen. */
function wrongRequestOf(mismatch: Mismatch): string | undefined {
  const { field, actual, turn } = mismatch;
  if (isMessageLost(mismatch)) return JSON.stringify([turn.model, turn.level]);
  const path = bodyPathOf(field);
  return path && JSON.stringify([turn.model, turn.level, path, actual]);
}

/** Symptoms that have any of these in common have one cause. */
function linksOf({ result, mismatch, harm, likely }: Symptom, wronglySent: Set<unknown>): unknown[][] {
  const { rule, step, field, actual, turn } = mismatch;
  if (likely) return [["deviation", likely.id]];

  const provider = turn.model.split("/")[0];
  const request = wrongRequestOf(mismatch);
  const links: unknown[][] = [
    ["rule", rule, harm, SHARED_LAW.test(rule) && provider],
    ["step", result.id, step, rule],
    ["step", result.id, step, harm],
  ];
  // A provider that is sent the wrong thing also fails every case about choosing a level that happens to use it.
  if (request && wronglySent.has(request)) links.push(["request", request]);
  if (request && isAboutSending(mismatch)) links.push(["provider", provider, bodyPathOf(field), actual]);
  if (isMessageLost(mismatch)) links.push(["no request", turn.form]);
  if (field.startsWith("session.") && actual === undefined) links.push(["not stored", field]);
  return links;
}

/** Splits items into groups, such that two with a key in common are in one. */
function linkedGroups<Item>(items: readonly Item[], keysOf: (item: Item) => string[]): Item[][] {
  const pairs = items.flatMap((item) => keysOf(item).map((key) => ({ item, key })));
  const byKey = Map.groupBy(pairs, ({ key }) => key);
  const left = new Set(items);

  return items.flatMap((first) => {
    const group = left.delete(first) ? [first] : [];
    for (const member of group) {
      for (const key of keysOf(member)) {
        for (const { item } of byKey.get(key) ?? []) if (left.delete(item)) group.push(item);
        byKey.delete(key);
      }
    }
    return group.length > 0 ? [group] : [];
  });
}

/** The mismatches of one target's failed cases, grouped by what seems to cause them. */
export function byCause(failed: readonly ReportedCase[], target: ReportedTarget): Symptom[][] {
  const symptoms = symptomsOf(failed, target);
  const wronglySent = new Set(
    symptoms
      .filter(({ mismatch }) => isAboutSending(mismatch))
      .map(({ mismatch }) => wrongRequestOf(mismatch)),
  );

  return linkedGroups(symptoms, (symptom) =>
    linksOf(symptom, wronglySent).map((link) => JSON.stringify(link)),
  );
}
