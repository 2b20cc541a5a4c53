import type { JsonObject } from "../../src/json.js";
import type { Mismatch } from "../comparison/expectation.js";
import { sameWrongAnswer } from "../comparison/wrong-answer.js";
import type { Finding } from "../report/report.js";
import type { Baseline } from "./baseline-file.js";
import type { Deviation } from "../../src/releases/deviation.js";
import type { Waiver } from "./waiver.js";

export const UNWRITTEN_REASON = "FILL IN: say why this is accepted.";

/** Makes an id that the baseline does not have yet from the parts that describe an entry. */
export type Namer = (...parts: (string | undefined)[]) => string;

export function namerFor({ deviations, waivers }: Baseline): Namer {
  const taken = new Set([...deviations, ...waivers].map(({ id }) => id));
  const counts = new Map<string, number>();
  return (...parts) => {
    const stem = parts.filter(Boolean).join("/");
    let id = stem;
    while (taken.has(id)) {
      const count = (counts.get(stem) ?? 1) + 1;
      counts.set(stem, count);
      id = `${stem}/${count}`;
    }
    taken.add(id);
    return id;
  };
}

const literalPattern = (text: string): string => `^${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`;

/** The narrowest entry that explains a mismatch. */
export function deviationFor(mismatch: Mismatch, name: Namer): Deviation {
  const { rule, turn, field } = mismatch;
  const hasDirective = turn.form === "inline" || turn.form === "directive-only";
  return {
    id: name(rule, turn.model, turn.askedLevel),
    rule,
    when: {
      model: [turn.model],
      level: [turn.askedLevel],
      form: [turn.form],
      ...(hasDirective && { message: literalPattern(turn.message) }),
    },
    instead: { fields: { [field]: sameWrongAnswer(mismatch) } },
    reason: UNWRITTEN_REASON,
  };
}

export function waiverFor(
  { check, model, level }: Finding,
  sent: JsonObject | undefined,
  name: Namer,
): Waiver {
  return {
    id: name(check, model, level),
    check,
    when: { ...(model && { model: [model] }), ...(level && { level: [level] }) },
    ...(sent && { instead: { fields: sent } }),
    reason: UNWRITTEN_REASON,
  };
}
