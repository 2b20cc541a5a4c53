import { valueAt, type JsonObject } from "../json.js";
import { TURN_RULES } from "../resolver/layers.js";
import type { Reason, Resolutions } from "../resolver/resolution.js";
import type { SideContext } from "../resolver/side-turns/plan.js";
import type { RuleId } from "../spec/rules.js";
import { SIDE_KINDS } from "../spec/side-kinds.js";

/** The form of a message, or the kind of a step that is not one. */
export const FORMS = [
  "plain",
  "inline",
  "directive-only",
  "status",
  "command",
  ...SIDE_KINDS,
  "pick",
  "agent-cli",
  "llm-task",
  "setup",
] as const;

/** What a step was played with: its setup, its model's row in the config, the session's level and each other setting in effect. */
export const GIVEN_KEYS = [
  "auth",
  "agent",
  "sender",
  "config",
  "row",
  "storedLevel",
  "fast",
  "verbose",
  "trace",
  "reasoning",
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
  /** For matching a deviation. Reports leave it out, because they have the scenario. */
  given?: JsonObject;
}

/** Takes a `Turn` as it is. */
export function turnFacts(
  { model, auth, agent, sender, config, side }: SideContext,
  turn: Pick<TurnFacts, "form" | "message"> & { settings: Resolutions; why: Reason[] },
): TurnFacts {
  const { thinking, fast, verbose, trace, reasoning } = turn.settings;
  const { value, remap } = thinking;
  const given: Record<(typeof GIVEN_KEYS)[number], unknown> = {
    auth,
    agent: agent.id,
    sender,
    config,
    row: model.rowPath && valueAt(config, model.rowPath),
    storedLevel: thinking.layers.find(({ rule }) => rule === TURN_RULES.thinking.session)?.value,
    fast: fast.value,
    verbose: verbose.value,
    trace: trace.value,
    reasoning: reasoning.value,
  };

  return {
    model: model.ref,
    level: value,
    askedLevel: remap?.from ?? value,
    form: side?.kind ?? turn.form,
    message: turn.message,
    rules: [...new Set([...turn.why, ...(side ? [side.model] : [])].map(({ rule }) => rule))],
    given,
  };
}
