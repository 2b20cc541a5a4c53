import { formatRef } from "../models/catalog.js";
import type { ConfigIndex } from "../models/config-index.js";
import { meantByBareName, meantByRef } from "../models/model-hints.js";
import { didYouMean } from "../config/suggest.js";
import type { ServedUse } from "../releases/served-use.js";
import type { Spec } from "../spec/revisions.js";
import type { Fault } from "./finding.js";

/** A search goes through every declared model, so one for each of thousands of names would be quadratic. */
const MOST_SEARCHES = 100;

/** Names that are no model, or that look like a slip. */
export function checkNames(index: ConfigIndex, spec: Spec, uses: readonly ServedUse[]): Fault[] {
  const hints = new Map<string, string | undefined>();
  const hintFor = ({ agent, name: { text }, reading, served }: ServedUse): string | undefined => {
    if (served?.recording) return undefined;

    if (!hints.has(text) && hints.size < MOST_SEARCHES) {
      const hint =
        "ref" in reading
          ? meantByRef(index, agent, spec, reading.ref)
          : reading.guess && meantByBareName(index, agent, spec, reading.guess.id);
      hints.set(text, hint);
    }
    return hints.get(text);
  };
  return uses.flatMap((use): Fault | [] => {
    const { reading } = use;
    const { path = [] } = use.name;
    const hint = hintFor(use);
    if ("fault" in reading) {
      const { fault: check, message, fix } = reading;
      const severity = check === "invalid-model" ? "error" : "warning";
      return { check, severity, path, message, fix: fix + didYouMean(hint) };
    }
    if (!hint) return [];
    const message = `${formatRef(reading.ref)} is not a model that thinkcheck knows.`;
    return {
      check: "unknown-model",
      severity: "warning",
      path,
      message,
      fix: `Check its spelling.${didYouMean(hint)}`,
    };
  });
}
