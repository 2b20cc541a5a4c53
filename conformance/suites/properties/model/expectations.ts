import { resolveSetting, type Reason } from "../../../../src/resolver/resolution.js";
import type { WireField } from "../../../../src/providers/provider.js";
import type { Context } from "../../../../src/resolver/context.js";
import { offerRule, offers } from "../../../../src/resolver/policy.js";
import type { Turn } from "../../../../src/resolver/turn.js";
import { isThinkingLevel, THINKING_LEVELS } from "../../../../src/spec/levels.js";
import type { RuleId } from "../../../../src/spec/rules.js";
import { OVERRIDE_KEYS, SETTINGS, type Setting } from "../../../../src/spec/settings.js";
import type { Expectation } from "../../../comparison/expectation.js";
import { exactly, type Matcher } from "../../../../src/releases/matcher.js";
import { answersOf, type Step } from "../../../protocol/scenario.js";
import type { Account } from "../../../targets/reference/account.js";
import { MARKS } from "../generators/probe.js";
import { markIn, replyWith } from "../laws/relations.js";

type Draft = Omit<Expectation, "step">;

const rulesOf = (reasons: Reason[]): RuleId[] => reasons.map(({ rule }) => rule);

/** The rules by which the message was read, answered or refused. They come before the settings in a turn's reasons. */
function readingOf({ why, settings }: Turn): Reason[] {
  return why.slice(0, why.indexOf(settings.thinking.why[0]!));
}

function valueRules(turn: Turn, setting: Setting): RuleId[] {
  return rulesOf([...readingOf(turn), ...turn.settings[setting].why]);
}

function sessionAfterMessage(context: Context, turn: Turn): Draft[] {
  const reading = readingOf(turn);
  const { form, session } = turn;
  const general =
    form === "directive-only" ? "only-stores" : form === "inline" ? "inline-not-stored" : "plain-text";
  return SETTINGS.map((setting) => {
    const via = rulesOf(reading);
    if (setting === "thinking" && turn.prompt !== null && turn.session.thinkingLevel) {
      // Whether a turn writes the remap of a stored level back is not on the page.
      const stored = resolveSetting(context, setting, turn.session);
      via.push(...rulesOf(stored.why), ...rulesOf(turn.why).filter((rule) => rule.startsWith("remap.")));
      if (stored.remap) via.push("remap.keeps-stored");
    }
    const own =
      form === "directive-only" ? reading.findLast((reason) => reason.setting === setting) : undefined;
    const key = OVERRIDE_KEYS[setting];
    return {
      rule: own?.rule ?? `directive.${general}`,
      via,
      field: `session.${key}`,
      expected: exactly(session[key]),
    };
  });
}

function textOf(turn: Turn): Draft[] {
  const via = rulesOf(readingOf(turn));
  const replies = turn.replies.map(({ rule, facts }): Draft => {
    const shown = SETTINGS.filter((setting) => rule.startsWith(setting === "thinking" ? "session" : setting));
    const isAboutValue = turn.form === "status" || rule.endsWith(".query");
    return {
      rule,
      via: isAboutValue ? shown.flatMap((setting) => valueRules(turn, setting)) : via,
      field: "replies",
      expected: replyWith(facts),
    };
  });
  const prompt: Draft =
    turn.prompt === null
      ? { rule: turn.replies[0]?.rule ?? "directive.only-stores", field: "prompt", expected: null }
      : {
          rule: turn.form === "plain" ? "directive.plain-text" : "directive.stripped",
          field: "prompt",
          expected: { words: turn.prompt },
        };
  return [{ ...prompt, via }, ...replies];
}

/** Gemini reads its level in either letter case. */
function wireMatcher(path: string, value: unknown): Matcher {
  return path.endsWith(".thinkingLevel") && typeof value === "string"
    ? { matches: `^${value}$` }
    : exactly(value);
}

/** What the reference sends to a model that no rule covers is a guess, to which no target is held. */
const isKnown = ({ rule }: WireField): boolean => rule !== "compat.assumed";

function requestOf(turn: Turn, settings: readonly Setting[]): Draft[] {
  return (["thinking", "fast"] as const)
    .filter((setting) => settings.includes(setting))
    .flatMap((setting) =>
      (turn.request?.[setting] ?? []).filter(isKnown).map(({ path, value, rule }) => ({
        rule,
        via: valueRules(turn, setting),
        field: `body.${path}`,
        expected: wireMatcher(path, value),
      })),
    );
}

/** What one message must store, reply and send. */
export function messageExpectations(
  context: Context,
  turn: Turn,
  settings: readonly Setting[] = SETTINGS,
): Draft[] {
  return [...sessionAfterMessage(context, turn), ...textOf(turn), ...requestOf(turn, settings)];
}

const REASONING_RULES: Record<string, RuleId> = { on: "reasoning.message", stream: "reasoning.stream" };

function deliveryOf({ observation }: Account, turn: Turn, step: Step): Draft[] {
  const [first] = answersOf(step);
  if (!first || turn.prompt === null) return [];
  const shows = (rule: RuleId, setting: Setting, mark: string): Draft => ({
    rule,
    via: valueRules(turn, setting),
    field: "replies",
    expected: markIn("replies", mark).of(observation),
  });
  if (first.tool) {
    return [
      shows("verbose.tool-summary", "verbose", MARKS.tool),
      shows("verbose.tool-output", "verbose", MARKS.output),
    ];
  }
  const rule = REASONING_RULES[turn.settings.reasoning.value] ?? "reasoning.hidden";
  return [shows(rule, "reasoning", MARKS.reasoning), shows(rule, "reasoning", MARKS.answer)];
}

function pickerOf({ context, observation }: Account, choice: string | null | undefined): Draft[] {
  const { policy } = context;
  const menu = THINKING_LEVELS.map((level): Draft => {
    const listed = { matches: `^${level}$` };
    return {
      rule: offerRule(policy, level),
      field: "picker.thinkingLevels.*.id",
      expected: offers(policy, level) ? listed : { not: listed },
    };
  });
  const { why, winner } = resolveSetting(context, "thinking", {});
  const inherited: Draft = {
    rule: "picker.rows",
    via: rulesOf(why),
    field: "picker.thinkingDefault",
    expected: observation.picker?.thinkingDefault,
  };
  // A session with nothing stored may have no row yet, and the gateway's defaults need not be one agent's.
  const isOpen = winner.rule.startsWith("order.agent") && Object.keys(observation.session).length === 0;
  return [
    ...menu,
    ...(isOpen ? [] : [inherited]),
    {
      rule: choice ? "picker.in-sync" : "picker.clear",
      via: isThinkingLevel(choice) ? [offerRule(policy, choice)] : [],
      field: "session.thinkingLevel",
      expected: exactly(observation.session.thinkingLevel),
    },
  ];
}

/** What the reference did in a step, each value with the rules that it follows from. */
export function expectationsFrom(account: Account, step: Step, settings: Setting[]): Draft[] {
  if ("pick" in step) return pickerOf(account, step.pick.thinkingLevel);

  const { context, turn } = account;
  return turn ? [...messageExpectations(context, turn, settings), ...deliveryOf(account, turn, step)] : [];
}
