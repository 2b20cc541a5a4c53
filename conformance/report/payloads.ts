import type { JsonObject } from "../../src/json.js";
import type { Mismatch } from "../comparison/expectation.js";
import { FAST_PATHS, isThinkingPath } from "../../src/providers/sent-fields.js";
import { bodyPathOf } from "./harm.js";
import { comparedUpTo } from "./outcome.js";
import type { Finding, Payload, ReportedCase } from "./report.js";

/** Whether a mismatch is in the thinking controls of a plain message's request, or in the vendor's answer to them. */
export function isAboutRequest({ field, turn }: Mismatch): boolean {
  return turn.form === "plain" && (isThinkingPath(bodyPathOf(field) ?? "") || field.endsWith(".refusal"));
}

/**
 * What each model sent at each level. Cases differ in their config, so a cell takes the payload of a case that
 * broke a rule there, else the commonest one.
 */
export function payloadsOf(cases: readonly ReportedCase[]): Payload[] {
  const seen = cases.flatMap((result) => {
    const { target, sent = [], mismatches } = result;
    const compared = sent.filter(({ step }) => step <= comparedUpTo(result));
    return compared.map(({ step, model, level, fields }) => {
      const own = mismatches.filter((mismatch) => mismatch.step === step && isAboutRequest(mismatch));
      const thinking = Object.entries(fields).filter(([field]) => !FAST_PATHS.includes(field));
      return {
        payload: { target, model, level, fields: Object.fromEntries(thinking) },
        gravity: own.some(({ known }) => !known) ? 2 : Math.sign(own.length),
      };
    });
  });
  const cells = Map.groupBy(seen, ({ payload }) =>
    JSON.stringify([payload.target, payload.model, payload.level]),
  );
  const chosen = [...cells.values()].map((cell) => {
    const gravest = cell.reduce((most, { gravity }) => Math.max(most, gravity), 0);
    const variants = Map.groupBy(
      cell.filter(({ gravity }) => gravity === gravest),
      ({ payload }) => JSON.stringify(payload.fields),
    );
    return [...variants.values()].sort((a, b) => b.length - a.length)[0]![0]!.payload;
  });
  return chosen.sort((a, b) => a.model.localeCompare(b.model, "en"));
}

/** What was sent where a finding is. One that names no target is about any. */
export function sentFor(
  payloads: readonly Payload[],
  { target, model, level }: Pick<Finding, "target" | "model" | "level">,
): JsonObject | undefined {
  return payloads.find(
    (sent) => sent.model === model && sent.level === level && sent.target === (target ?? sent.target),
  )?.fields;
}
