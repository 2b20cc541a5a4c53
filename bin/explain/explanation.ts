import type { ComparedField } from "../../conformance/against/compare-turn.js";
import {
  bundledDeviations,
  releaseBehaviour,
  type ReleaseBehaviour,
} from "../../conformance/against/known-deviations.js";
import { refusalOf } from "../../src/refusals/refusals.js";
import { closestTo, didYouMean } from "../../src/config/suggest.js";
import { DIRECTIVE_NAMES, valuesOf } from "../../src/directives/vocabulary.js";
import type { Context } from "../../src/resolver/context.js";
import type { Layer } from "../../src/resolver/layers.js";
import type { Resolution } from "../../src/resolver/resolution.js";
import { summarize, type Resolved, type ResolvedTurn } from "../../src/resolver/resolve.js";
import type { Turn } from "../../src/resolver/turn.js";
import { SETTINGS, type Setting } from "../../src/spec/settings.js";
import { formatPath } from "../../src/validate/finding.js";
import { fastHasEffect, levelEffects, whyNoEffect } from "../../src/validate/level-effects.js";
import { fallbacksOf, type Fallback } from "./fallbacks.js";
import { leadingCommand } from "./messages.js";
import type { Subject } from "./subject.js";

export interface ExplainedLayer extends Omit<Layer, "path"> {
  won: boolean;
  /** The rest is there only for a key that the config has. With no `value`, the key's is not valid. */
  path?: string;
  file?: string;
  line?: number;
}

export interface ExplainedTurn extends ResolvedTurn {
  /** Thinking, and each other setting that something sets. */
  layers: Partial<Record<Setting, ExplainedLayer[]>>;
  notes: string[];
  fallbacks: Fallback[];
  release?: ReleaseBehaviour;
  against?: ComparedField[];
}

/** What `resolve --json` prints. */
export interface Explanation extends Resolved {
  /** The release whose known deviations are shown. */
  release: string;
  config: string | null;
  session?: { key: string; file: string };
  against?: string;
  notes: string[];
  turns: ExplainedTurn[];
}

function explainLayers({ config }: Subject, { layers, winner }: Resolution): ExplainedLayer[] {
  return layers.map((layer) => {
    const { path, ...rest } = layer;
    const explained = { ...rest, won: layer === winner };
    if (!path) return explained;
    const { file, line } = config.locate(path)!;
    return { ...explained, path: formatPath(path), file, line };
  });
}

function layersInPlay(subject: Subject, { settings, directives }: Turn): ExplainedTurn["layers"] {
  const all = SETTINGS.map((setting) => [setting, explainLayers(subject, settings[setting])] as const);
  return Object.fromEntries(
    all.filter(
      ([setting, layers]) =>
        setting === "thinking" ||
        directives.some((directive) => directive.setting === setting) ||
        layers.slice(0, -1).some(({ value, path }) => value ?? path),
    ),
  );
}

function levelNote(context: Context, level: string): string | undefined {
  if (!context.policy.reasoning) return "This model does not reason, so the level has no effect.";
  const cause = whyNoEffect(context);
  if (cause) return `The level has no effect on this route: ${cause}.`;
  const { sameAs = [], sends = {} } = levelEffects(context).find((effect) => effect.level === level) ?? {};
  const words = Object.values(sends).map((value) => String(value).toLowerCase());
  if (sameAs.length === 0 || words.includes(level)) return undefined;
  const into = sameAs.find((other) => words.includes(other));
  return into
    ? `On this route ${level} is folded into ${into}: both give the same request.`
    : `On this route ${level} gives the same request as ${sameAs.join(", ")}.`;
}

function spellingNotes({ spec }: Context, { directives, message, form }: Turn): string[] {
  const notes = directives.flatMap(({ setting, argument, meaning }) => {
    const meant = argument && !meaning && closestTo(argument, valuesOf(setting, spec));
    return meant ? `"${argument}" is not a value of ${setting}.${didYouMean(meant)}` : [];
  });
  const names = Object.values(DIRECTIVE_NAMES).flat();
  const command = form === "status" ? undefined : leadingCommand(message);
  if (!command || names.includes(command)) return notes;
  const meant = closestTo(command, names);
  return [
    ...notes,
    `/${command} is taken as plain text; a skill or plugin may claim it.${didYouMean(meant && `/${meant}`)}`,
  ];
}

function notesOn(context: Context, turn: Turn): string[] {
  const { settings, request, why } = turn;
  const refusal = request && refusalOf(request);
  const isIdleFast =
    settings.fast.value !== "off" &&
    !why.some(({ rule }) => rule === "fast.no-effect") &&
    !fastHasEffect(context);
  return [
    ...spellingNotes(context, turn),
    levelNote(context, settings.thinking.value),
    isIdleFast ? "Fast mode has no effect on this route." : undefined,
    refusal && `${refusal}.`,
  ].filter((note) => note !== undefined);
}

export function explain(subject: Subject, turns: Turn[]): Explanation {
  const { config, context, stored, session, notes } = subject;
  const { turns: summaries, ...summary } = summarize(context, turns);
  const behaviour = releaseBehaviour(context, stored, turns, bundledDeviations(context.spec));
  return {
    ...summary,
    release: context.spec.ownRelease,
    config: config.configFile ?? null,
    session: session && { key: session.key, file: session.file },
    notes,
    turns: turns.map((turn, index) => ({
      ...summaries[index]!,
      layers: layersInPlay(subject, turn),
      notes: notesOn(context, turn),
      fallbacks: turn.request ? fallbacksOf(context, turn) : [],
      release: behaviour[index],
    })),
  };
}
