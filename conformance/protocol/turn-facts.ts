import type { Context } from "../../src/resolver/context.js";
import type { Reason, Resolution } from "../../src/resolver/resolution.js";
import type { RuleId } from "../../src/spec/rules.js";

/** The form of a message, or the kind of a step that is not one. */
export const FORMS = [
  "plain",
  "inline",
  "directive-only",
  "status",
  "heartbeat",
  "pick",
  "agent-cli",
  "llm-task",
  "setup",
] as const;

/** One step as the reference sees it. A golden case, a generated scenario and a user's own turn all have these. */
export interface TurnFacts {
  model: string;
  /** The thinking level in effect. */
  level: string;
  /** The level before any remap. */
  askedLevel: string;
  form: (typeof FORMS)[number];
  message: string;
  /** The rules that decided the step. */
  rules: RuleId[];
}

/** Takes a `Turn` as it is. */
export function turnFacts(
  { model }: Context,
  turn: Pick<TurnFacts, "form" | "message"> & { settings: { thinking: Resolution }; why: Reason[] },
): TurnFacts {
  const { value, remap } = turn.settings.thinking;
  return {
    model: model.ref,
    level: value,
    askedLevel: remap?.from ?? value,
    form: turn.form,
    message: turn.message,
    rules: [...new Set(turn.why.map(({ rule }) => rule))],
  };
}
