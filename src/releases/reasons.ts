import type { Reason } from "../resolver/resolution.js";
import { fieldReasons, type Turn } from "../resolver/turn.js";
import { isUnset } from "./recorded-request.js";

/** The reasons that rest on the model's menu or default. */
function menuReasons({ settings: { thinking }, why }: Turn): Reason[] {
  const assumed = why.filter(({ rule }) => rule === "compat.assumed");

  return isUnset(thinking) ? [...thinking.why, ...assumed] : assumed;
}

/** The reasons of a turn that the rules gave as `byRules`, less those that no longer hold and with its own fields. */
export function reasonsFor(turn: Turn, byRules: Turn, isModelUnknown: boolean): Reason[] {
  if (turn.request === byRules.request && !isModelUnknown) return byRules.why;

  const outdated = [...fieldReasons(byRules.request), ...(isModelUnknown ? menuReasons(byRules) : [])];
  const holds = ({ rule, text }: Reason): boolean =>
    rule !== "fast.no-effect" && !outdated.some((reason) => reason.rule === rule && reason.text === text);

  return [...byRules.why.filter(holds), ...fieldReasons(turn.request)];
}
