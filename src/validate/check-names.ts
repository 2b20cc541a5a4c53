import type { Agent } from "../models/agents.js";
import { formatRef } from "../models/catalog.js";
import type { ModelReading } from "../models/choose.js";
import type { ConfigIndex } from "../models/config-index.js";
import { meantByBareName, meantByRef } from "../models/model-hints.js";
import { didYouMean } from "../config/suggest.js";
import type { Path } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import type { Fault } from "./finding.js";

/** A search goes through every declared model, so one for each of thousands of names would be quadratic. */
const MOST_SEARCHES = 100;

/** One of an agent's models, where the config names it. */
export interface NamedModel {
  agent: Agent;
  text: string;
  path: Path;
  reading: ModelReading;
}

/** Names that are no model, or that look like a slip. */
export function checkNames(index: ConfigIndex, spec: Spec, names: readonly NamedModel[]): Fault[] {
  const hints = new Map<string, string | undefined>();
  const hintFor = ({ agent, text, reading }: NamedModel): string | undefined => {
    if (!hints.has(text) && hints.size < MOST_SEARCHES) {
      const hint =
        "ref" in reading
          ? meantByRef(index, agent, spec, reading.ref)
          : reading.guess && meantByBareName(index, agent, spec, reading.guess.id);
      hints.set(text, hint);
    }
    return hints.get(text);
  };
  return names.flatMap((name): Fault | [] => {
    const { reading, path } = name;
    const hint = hintFor(name);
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
