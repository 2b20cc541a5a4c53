import { withFields } from "../providers/request.js";
import type { Context } from "../resolver/context.js";
import { menuOf, offers } from "../resolver/policy.js";
import { resolveTurn, type Turn } from "../resolver/turn.js";
import { RULES, type RuleId } from "../spec/rules.js";
import type { Overrides } from "../spec/settings.js";
import { withRecording } from "./release-turns.js";
import { withPolicy, type ServedModel } from "./served-model.js";

/** Whether the page or a vendor says it. A `practice` rule only follows some release. */
export function isWritten(rule: RuleId | undefined): boolean {
  return rule !== undefined && RULES[rule].basis !== "practice";
}

/** The release's menu and default, but for what the page says of them. */
function pageContext({ context, page, recording }: ServedModel): Context {
  if (!recording) return { ...context, spec: page.spec };
  if (isWritten(page.policy.rule)) return page;

  const { levels, levelRules, defaultLevel, defaultRule } = page.policy;
  const promised = levels.filter(({ id }) => isWritten(levelRules?.[id]) && !offers(context.policy, id));

  return withPolicy(context, {
    ...context.policy,
    ...menuOf([...context.policy.levels, ...promised]),
    ...(defaultLevel && isWritten(defaultRule) && { defaultLevel, defaultRule }),
  });
}

/**
 * A turn as the page has it. Where the page is silent it has what was recorded, so that it differs from the release's
 * turn only where the page does say otherwise.
 */
export function pageTurn(served: ServedModel, session: Overrides, message: string): Turn {
  const byRules = resolveTurn(pageContext(served), session, message);
  if (served.basis === "unknown") return { ...byRules, request: undefined };

  const { request: recorded } = withRecording(served, byRules);
  if (!recorded || recorded === byRules.request || recorded.format !== byRules.request?.format) {
    return { ...byRules, request: recorded ?? byRules.request };
  }

  const thinking = byRules.request.thinking.filter(({ rule }) => isWritten(rule));
  const fast = byRules.request.fast.filter(({ rule }) => isWritten(rule));
  return { ...byRules, request: withFields(recorded, { thinking, fast }) };
}
