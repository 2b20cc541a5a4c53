import { CONVERSATION_RULES } from "./rules/conversation.js";
import { CUSTOM_RULES } from "./rules/custom.js";
import { DELIVERY_RULES } from "./rules/delivery.js";
import { DIRECTIVE_RULES } from "./rules/directives.js";
import { FAST_RULES } from "./rules/fast.js";
import { PROFILE_RULES } from "./rules/profiles.js";
import { PROVIDER_RULES } from "./rules/providers.js";
import { SIDE_TURN_RULES } from "./rules/side-turns.js";
import { THINKING_RULES } from "./rules/thinking.js";
import { VENDOR_RULES } from "./rules/vendors.js";

/** The catalogue: every statement of the specification, and every choice that the reference makes beyond it. */
export const RULES = {
  ...DIRECTIVE_RULES,
  ...THINKING_RULES,
  ...PROVIDER_RULES,
  ...CUSTOM_RULES,
  ...FAST_RULES,
  ...DELIVERY_RULES,
  ...SIDE_TURN_RULES,
  ...PROFILE_RULES,
  ...CONVERSATION_RULES,
  ...VENDOR_RULES,
};

export type RuleId = keyof typeof RULES;

export const RULE_IDS = Object.keys(RULES) as RuleId[];

export function isRuleId(id: string): id is RuleId {
  return Object.hasOwn(RULES, id);
}
