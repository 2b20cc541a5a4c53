import { closestTo, didYouMean } from "../config/suggest.js";
import { parseCommand } from "../directives/commands.js";
import { DIRECTIVE_NAMES, valuesOf } from "../directives/vocabulary.js";
import { fastIsIdle, levelEffects, whyNoEffect, type LevelEffect } from "../releases/level-effects.js";
import type { CheckedAnswer } from "../releases/release-behaviour.js";
import type { ServedModel } from "../releases/served-model.js";
import type { Context } from "../resolver/context.js";
import type { Turn } from "../resolver/turn.js";
import { leadingCommand } from "./messages.js";

const RETRY =
  "If the error names the thinking level and lists others, the turn is tried again at the first of them.";

const NAMES = Object.values(DIRECTIVE_NAMES).flat();

export function noEffectNote(served: ServedModel): string | undefined {
  const noEffect = whyNoEffect(served);

  return noEffect && `The level has no effect on this route: ${noEffect.text}.`;
}

/** For a level that gives the same request as another, unless the request names this very level. */
function foldNote({ level, sameAs, sends }: LevelEffect): string | undefined {
  const sentWords = Object.values(sends ?? {}).map((value) => String(value).toLowerCase());
  if (sameAs.length === 0 || sentWords.includes(level)) return undefined;

  const into = sameAs.find((other) => sentWords.includes(other));
  return into
    ? `On this route ${level} is folded into ${into}: both give the same request.`
    : `On this route ${level} gives the same request as ${sameAs.join(", ")}.`;
}

/** What there is to say about each level on a route. It takes a request per level, so it is worked out once for all turns. */
export function levelNotes(served: ServedModel): (level: string) => string | undefined {
  const forAll = served.context.policy.reasoning
    ? noEffectNote(served)
    : "This model does not reason, so the level has no effect.";
  if (forAll) return () => forAll;

  const byLevel = new Map<string, string | undefined>(
    levelEffects(served).map((effect) => [effect.level, foldNote(effect)]),
  );
  return (level) => byLevel.get(level);
}

function valueNotes({ spec }: Context, { directives }: Turn): string[] {
  return directives.flatMap(({ setting, argument, meaning }) => {
    const meant = argument && !meaning && closestTo(argument, valuesOf(setting, spec));

    return meant ? `"${argument}" is not a value of ${setting}.${didYouMean(meant)}` : [];
  });
}

function commandNote({ message, form }: Turn): string | undefined {
  const command = leadingCommand(message);
  if (!command || form === "status" || parseCommand(message) || NAMES.includes(command)) return undefined;

  const meant = closestTo(command, NAMES);
  return `/${command} is taken as plain text; a skill or plugin may claim it.${didYouMean(meant && `/${meant}`)}`;
}

function fastNote(served: ServedModel, turn: Turn): string | undefined {
  const isAlreadySaid = turn.why.some(({ rule }) => rule === "fast.no-effect");

  return !isAlreadySaid && fastIsIdle(served, turn) ? "Fast mode has no effect on this route." : undefined;
}

/** What may surprise the sender of a turn. */
export function notesOn(served: ServedModel, turn: CheckedAnswer, levelNote: string | undefined): string[] {
  const { refusal, page } = turn;
  // A difference from the page says more than that two settings give one request.
  const sendsOtherwise = page.some(({ field }) => field.startsWith("body."));

  return [
    ...valueNotes(served.context, turn),
    commandNote(turn),
    ...(sendsOtherwise ? [] : [levelNote, fastNote(served, turn)]),
    refusal && `${refusal}. ${RETRY}`,
  ].filter((note) => note !== undefined);
}
