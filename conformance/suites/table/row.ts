import type { JsonObject } from "../../../src/json.js";
import type { ThinkingLevel } from "../../../src/spec/levels.js";
import type { ReleaseRange } from "../../../src/spec/releases.js";
import type { RuleId } from "../../../src/spec/rules.js";
import type { Matcher } from "../../../src/releases/matcher.js";
import type { Ruling, Rulings } from "../../comparison/amount-laws.js";
import type { Scenario } from "../../protocol/scenario.js";

/** What a rule says about a request with fast mode on and off, by dotted path into its body. */
export interface FastMapping {
  rule: RuleId;
  on: Record<string, Matcher>;
  off: Record<string, Matcher>;
  /** Fast mode is tried at one level unless this is set, which one model of each mapping has. */
  atEveryLevel?: boolean;
}

/** One model on one route. It is written from the rules, and never from what the reference sends. */
export interface Row extends Rulings, Pick<Scenario, "model" | "auth"> {
  levels: readonly ThinkingLevel[];
  /** What replaces the rulings in a request that has the vendor's own web search. */
  withWebSearch?: Partial<Record<ThinkingLevel, Ruling>>;
  fast?: FastMapping;
  /** The config that tells a host about the model. A target that takes no config goes without, unless it is `required`. */
  declared?: { config: JsonObject; required?: boolean };
  /** The releases of OpenClaw that serve the model without a config. Default: all. */
  servedBy?: ReleaseRange;
}

export const ABSENT: Matcher = { absent: true };

/** The same ruling for several levels. */
export function each(levels: readonly ThinkingLevel[], ...ruling: Ruling): Row["rulings"] {
  return Object.fromEntries(levels.map((level) => [level, ruling]));
}

/** The items, if the condition holds. */
export function only<const Item>(condition: boolean, ...items: Item[]): Item[] {
  return condition ? items : [];
}
