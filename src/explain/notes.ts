import { closestTo, didYouMean } from "../config/suggest.js";
import { DIRECTIVE_NAMES, valuesOf } from "../directives/vocabulary.js";
import { refusalOf } from "../refusals/refusals.js";
import type { Context } from "../resolver/context.js";
import type { Turn } from "../resolver/turn.js";
import { fastHasEffect, levelEffects, whyNoEffect, type LevelEffect } from "../validate/level-effects.js";
import { leadingCommand } from "./messages.js";

const NAMES = Object.values(DIRECTIVE_NAMES).flat();

export function noEffectNote(context: Context): string | undefined {
  const noEffect = whyNoEffect(context);

  return noEffect && `The level has no effect on this route: ${noEffect.text}.`;
}

/** For a level that gives the same request as another, unless the request names this very level. */
function foldNote({ level, sameAs, sends }: LevelEffect): string | undefined {
  const sentWords = Object.values(sends).map((value) => String(value).toLowerCase());
  if (sameAs.length === 0 || sentWords.includes(level)) return undefined;

  const into = sameAs.find((other) => sentWords.includes(other));
  return into
    ? `On this route ${level} is folded into ${into}: both give the same request.`
    : `On this route ${level} gives the same request as ${sameAs.join(", ")}.`;
}

/** What there is to say about each level on a route. It takes a request per level, so it is worked out once for all turns. */
export function levelNotes(context: Context): (level: string) => string | undefined {
  const forAll = context.policy.reasoning
    ? noEffectNote(context)
    : "This model does not reason, so the level has no effect.";
  if (forAll) return () => forAll;

  const byLevel = new Map<string, string | undefined>(
    levelEffects(context).map((effect) => [effect.level, foldNote(effect)]),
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
  if (!command || form === "status" || NAMES.includes(command)) return undefined;

  const meant = closestTo(command, NAMES);
  return `/${command} is taken as plain text; a skill or plugin may claim it.${didYouMean(meant && `/${meant}`)}`;
}

function fastNote(context: Context, { settings, why }: Turn): string | undefined {
  const isAlreadySaid = why.some(({ rule }) => rule === "fast.no-effect");
  if (settings.fast.value === "off" || isAlreadySaid || fastHasEffect(context)) return undefined;

  return "Fast mode has no effect on this route.";
}

/** What may surprise the sender of a turn. */
export function notesOn(context: Context, turn: Turn, levelNote: string | undefined): string[] {
  const refusal = turn.request && refusalOf(turn.request);

  return [
    ...valueNotes(context, turn),
    commandNote(turn),
    levelNote,
    fastNote(context, turn),
    refusal && `${refusal}.`,
  ].filter((note) => note !== undefined);
}
