import { namesDefault, parseCommand } from "../directives/commands.js";
import { listThatForbids } from "../models/allowed-models.js";
import { formatRef, type ModelRef } from "../models/catalog.js";
import { readModelRef } from "../models/model-ref.js";
import { withOverride, type Overrides } from "../spec/settings.js";
import type { Context } from "./context.js";
import type { Reply } from "./reply.js";
import { resolveSetting } from "./resolution.js";
import type { Outcome } from "./store-directives.js";

/** A model that a user has chosen for a session. `default` takes the choice back. */
export type ModelChoice = ModelRef | "default";

/** What `/model` makes of a name: the choice, or the reply that refuses it. */
export function readChoice(
  { index, agent, spec }: Context,
  name: string,
): { choice: ModelChoice } | { refusal: Reply } {
  if (namesDefault(name)) return { choice: "default" };

  const ref = readModelRef(index, agent, spec, name);
  if (!ref) return { refusal: { text: `Unrecognized model "${name}".`, rule: "model.switch", facts: [] } };

  const list = listThatForbids(index, agent, spec, ref);
  if (!list) return { choice: { provider: ref.provider, id: ref.id } };

  const text = `Model "${formatRef(ref)}" is not allowed by ${list.join(".")}.`;
  const rule = list.includes("modelPolicy") ? "model.policy" : "model.allowlist";
  return { refusal: { text, rule, facts: ["not allowed"] } };
}

/**
 * The choice that a message makes, if it makes one. The caller keeps it, and resolves this message and the later ones
 * in a context for that model.
 */
export function modelChosenBy(context: Context, message: string): ModelChoice | undefined {
  const command = context.authorization.granted ? parseCommand(message) : undefined;
  const reading = command?.name === "model" ? readChoice(context, command.model) : undefined;

  return reading && "choice" in reading ? reading.choice : undefined;
}

/** Moves a session to the context's model. Unlike a turn's remap, this one is stored. */
export function switchModel(context: Context, session: Overrides): Outcome {
  const { ref } = context.model;
  const replies: Reply[] = [
    { text: `Model set to ${ref} for this session.`, rule: "model.switch", facts: [ref] },
  ];
  const { remap, winner } = resolveSetting(context, "thinking", session);
  if (!remap || winner.rule !== "order.session") return { replies, session, why: [] };

  const rule = "model.remap-stored";
  const text = `Thinking level set to ${remap.to} (${remap.from} not supported for ${ref}).`;
  return {
    replies: [...replies, { text, rule, facts: [remap.to] }],
    session: withOverride(session, "thinking", remap.to),
    why: [{ rule, text: `${remap.from} is lost, and does not come back with the earlier model` }],
  };
}

const ANSWERS: Record<"new" | "reset" | "compact", Reply> = {
  new: { text: "New session started.", rule: "reset.keeps-level", facts: [] },
  reset: { text: "Session reset.", rule: "reset.keeps-level", facts: [] },
  compact: { text: "Compacted.", rule: "compact.keeps-level", facts: [] },
};

/** `/new`, `/reset` and `/compact` change the history, and leave what the session has chosen. */
export function changeHistory(name: keyof typeof ANSWERS, session: Overrides): Outcome {
  const reply = ANSWERS[name];

  return {
    replies: [reply],
    session,
    why: [{ rule: reply.rule, text: "the session keeps its model and its level" }],
  };
}
