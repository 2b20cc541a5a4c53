import type { RuleId } from "../spec/rules.js";

/** A message to the sender. */
export interface Reply {
  text: string;
  rule: RuleId;
  /** What any implementation's reply must contain. The rest of the wording is free. */
  facts: string[];
}

/** A reply whose whole text the page gives. */
export function verbatim(rule: RuleId, text: string): Reply {
  return { text, rule, facts: [text] };
}
