import {
  confirmation,
  currentValue,
  invalidValueHint,
  unsupportedLevelHint,
  VERBOSE_NOT_STORED,
} from "./acknowledgements.js";
import type { Reply } from "./reply.js";
import type { Directive } from "../directives/parse.js";
import { CLEAR, valuesOf } from "../directives/vocabulary.js";
import { isThinkingLevel } from "../spec/levels.js";
import type { RuleId } from "../spec/rules.js";
import { withOverride, type Overrides, type Setting } from "../spec/settings.js";
import type { Context } from "./context.js";
import { offerRule, offers, optionsOf } from "./policy.js";
import { resolveSetting, type Reason } from "./resolution.js";

export interface Outcome {
  replies: Reply[];
  session: Overrides;
  why: Reason[];
}

/** The refusal of a typed level that the model does not offer. */
export function refuseUnsupported(
  { policy, model }: Context,
  value: string | undefined,
  why: Reason[],
): Reply | undefined {
  if (!isThinkingLevel(value)) return undefined;
  const isOffered = offers(policy, value);
  why.push({
    setting: "thinking",
    rule: offerRule(policy, value),
    text: `${value} is ${isOffered ? "" : "not "}offered`,
  });
  return isOffered ? undefined : unsupportedLevelHint(value, model.ref, optionsOf(policy));
}

/** The answer to a directive that stores nothing: a query, or an argument that is refused. */
function answerInstead(
  context: Context,
  session: Overrides,
  directive: Directive,
  why: Reason[],
): Reply | undefined {
  const { setting, argument, meaning } = directive;
  if (argument === undefined || (setting === "fast" && argument.toLowerCase() === "status")) {
    return currentValue(setting, resolveSetting(context, setting, session).value);
  }
  if (meaning) return setting === "thinking" ? refuseUnsupported(context, meaning.value, why) : undefined;
  const options = setting === "thinking" ? optionsOf(context.policy) : valuesOf(setting, context.spec);
  return invalidValueHint(setting, argument, options);
}

function storeRule({ spec }: Context, setting: Setting, value: string): RuleId {
  if (setting === "fast") return value === CLEAR ? "fast.clear" : value === "auto" ? "fast.auto" : "fast.set";
  if (setting !== "thinking") return `${setting}.set`;
  if (value === "off") return spec.has("session.off") ? "session.off" : "session.off-clears";
  return value === CLEAR ? "session.clear" : "session.set";
}

function mayStoreVerbose({ spec, sender: { channel, scope = "admin" } }: Context): boolean {
  return channel !== "webchat" || scope === "admin" || !spec.has("verbose.admin-only");
}

/** Answers a message that holds nothing but directives. */
export function storeDirectives(context: Context, before: Overrides, directives: Directive[]): Outcome {
  const why: Reason[] = [];
  for (const directive of directives) {
    const reply = answerInstead(context, before, directive, why);
    if (!reply) continue;
    why.push({ setting: directive.setting, rule: reply.rule, text: `${directive.text} changes nothing` });
    if (directives.length > 1)
      why.push({ rule: "directive.all-or-nothing", text: "the other directives are dropped" });
    return { replies: [reply], session: before, why };
  }

  let session = before;
  const replies = directives.map(({ setting, meaning }) => {
    if (setting === "verbose" && !mayStoreVerbose(context)) {
      why.push({ setting, rule: VERBOSE_NOT_STORED.rule, text: "this client may not store it" });
      return VERBOSE_NOT_STORED;
    }
    const { value } = meaning!;
    const rule = storeRule(context, setting, value);
    const clears = value === CLEAR || rule === "session.off-clears";
    session = withOverride(session, setting, clears ? undefined : value);
    why.push({
      setting,
      rule,
      text: clears ? "the session override is cleared" : `${value} is stored for the session`,
    });
    return confirmation(rule, setting, value);
  });
  return { replies, session, why };
}
