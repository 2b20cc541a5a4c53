import type { Recording } from "../../../src/releases/recordings/recording.js";
import { sameJson } from "../../../src/same-json.js";
import { THINKING_LEVELS, type ThinkingLevel } from "../../../src/spec/levels.js";
import { describeFields } from "../wording.js";

/** All that a level sends, in words. */
export function describeLevel({ levels }: Recording, level: ThinkingLevel): string {
  const sent = levels[level];

  return sent ? describeFields(sent.fields) : "not offered";
}

export function changedLevels(before: Recording, after: Recording): ThinkingLevel[] {
  return THINKING_LEVELS.filter(
    (level) => !sameJson(before.levels[level]?.fields, after.levels[level]?.fields),
  );
}

/** A line for each thing that is otherwise in the later recording. */
export function describeChanges(before: Recording, after: Recording): string[] {
  const lines = changedLevels(before, after).map(
    (level) => `${level}: ${describeLevel(before, level)} → ${describeLevel(after, level)}`,
  );

  return before.defaultLevel === after.defaultLevel
    ? lines
    : [`the default: ${before.defaultLevel} → ${after.defaultLevel}`, ...lines];
}
