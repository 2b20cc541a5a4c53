import { withoutUndefined } from "../json.js";
import { withFields } from "../providers/request.js";
import { isFastPath } from "../providers/sent-fields.js";
import type { Turn } from "../resolver/turn.js";
import type { RuleId } from "../spec/rules.js";
import type { Deviation } from "./deviation.js";
import { fieldMatches, fieldValue, NO_REQUEST } from "./field-value.js";
import { operatorsOf, type Matcher } from "./matcher.js";
import { seenTurnOf } from "./seen-turn.js";

/** Whether a resolved turn has a field. It lacks the model's answer and any call after the first. */
function isResolved(field: string, turn: Turn): boolean {
  if (field === "replies") return turn.prompt === null;

  return /^(?:prompt$|requests$|session\.|body\.)/.test(field);
}

const PINNING_RULES: RuleId[] = ["compat.extra-body", "compat.template-params"];

/** Whether the config's own params decide a field, which a fault in mapping a level then does not reach. */
function isPinned(field: string, { rule }: Deviation, { request }: Turn): boolean {
  const pinned = request?.thinking.filter((own) => own.rule !== rule && PINNING_RULES.includes(own.rule));

  return pinned?.some(({ path }) => `${field}.`.startsWith(`body.${path}.`)) ?? false;
}

/** The fields for which a deviation states another value than the turn has. */
export function unmetFields(deviation: Deviation, turn: Turn): [field: string, stated: Matcher][] {
  const seen = seenTurnOf(turn);

  return Object.entries(deviation.instead.fields ?? {}).filter(([field, stated]) => {
    if (!isResolved(field, turn) || isPinned(field, deviation, turn)) return false;

    const value = fieldValue(seen, field);
    return value !== NO_REQUEST && !fieldMatches(value, stated);
  });
}

/** The one value that a matcher stands for. Undefined when it leaves the value open. */
function valueStated(field: string, stated: Matcher): { value: unknown } | undefined {
  const [[operator, operand] = []] = operatorsOf(stated) ?? [];

  if (operator === undefined) return { value: stated };
  if (operator === "absent" && operand) return { value: undefined };
  return operator === "contains" && field === "replies" ? { value: operand } : undefined;
}

/** A deviation states the reply of its own rule, and the other directives of the message keep theirs. */
function withReplies(turn: Turn, texts: string[], rule: RuleId): Turn {
  const stated = texts.map((text) => ({ text, rule, facts: [text] }));
  const hasOwn = turn.replies.some((reply) => reply.rule === rule);

  return {
    ...turn,
    replies: hasOwn ? turn.replies.flatMap((reply) => (reply.rule === rule ? stated : reply)) : stated,
  };
}

function withValue(turn: Turn, field: string, value: unknown, rule: RuleId): Turn {
  const [root, ...keys] = field.split(".");
  const path = keys.join(".");

  if (root === "session") return { ...turn, session: withoutUndefined({ ...turn.session, [path]: value }) };
  if (root === "replies") return withReplies(turn, [value].flat().map(String), rule);
  if (root === "prompt") return { ...turn, prompt: typeof value === "string" ? value : null };
  if (root === "requests" || !turn.request) return { ...turn, request: undefined };

  const setting = isFastPath(path) ? "fast" : "thinking";
  return { ...turn, request: withFields(turn.request, { [setting]: [{ path, value, rule }] }) };
}

/**
 * The turn with what a deviation states, in the fields that `wanted` picks. Where the deviation says that a field of
 * the request differs, but not how, the request is not known and goes.
 */
export function withDeviation(turn: Turn, deviation: Deviation, wanted: (field: string) => boolean): Turn {
  let result = turn;

  for (const [field, matcher] of unmetFields(deviation, turn).filter(([field]) => wanted(field))) {
    const stated = valueStated(field, matcher);

    if (stated) result = withValue(result, field, stated.value, deviation.rule);
    else if (field.startsWith("body.")) result = { ...result, request: undefined };
  }

  return result;
}
