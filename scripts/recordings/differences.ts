import { flatten } from "../../src/providers/sent-fields.js";
import type { Recording } from "../../src/releases/recordings/recording.js";
import { sameJson } from "../../src/same-json.js";

/** A line for each value in which a fresh recording is not the shipped one. */
export function differencesBetween(shipped: Recording, fresh: Recording): string[] {
  const before = new Map(flatten("", shipped));
  const after = new Map(flatten("", fresh));
  const shown = (value: unknown): string => JSON.stringify(value) ?? "nothing";

  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => !sameJson(before.get(path), after.get(path)))
    .map((path) => `${path}: shipped ${shown(before.get(path))}, now ${shown(after.get(path))}`);
}
