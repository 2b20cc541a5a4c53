import { messageOf } from "../../../src/errors.js";
import type { ProfileContext } from "../../../src/providers/plugin.js";

/** Takes any function, because a hook that breaks its type is what the checks look for. */
export type ProfileHook = (context: ProfileContext) => unknown;

/** What one call of a hook did, as JSON. */
export interface HookAnswer {
  value?: unknown;
  thrown?: string;
  isPromise?: true;
}

/** A hook's answers about one model. */
export interface Probe {
  context: ProfileContext;
  answer: HookAnswer;
  /** The same question again, after the odd ones. */
  repeats: HookAnswer[];
  /** Questions that a host also asks, each with the words for it. */
  oddOnes: { asked: string; answer: HookAnswer }[];
}

/** Enough that a hook which tosses a coin is caught all but once in a million runs. */
const REPEATS = 20;

/** JSON would turn a rank of `NaN` into null. */
function keepOddNumbers(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

export function ask(hook: ProfileHook, context: ProfileContext): HookAnswer {
  try {
    const value = hook(structuredClone(context));
    if (typeof (value as PromiseLike<unknown> | undefined)?.then === "function") {
      Promise.resolve(value).catch(() => {});
      return { isPromise: true };
    }
    // A copy, so that a hook which changes its result later cannot change this answer.
    return JSON.parse(JSON.stringify({ value: value ?? undefined }, keepOddNumbers)) as HookAnswer;
  } catch (error) {
    return { thrown: messageOf(error) };
  }
}

export function probeHook(hook: ProfileHook, context: ProfileContext): Probe {
  const { provider, modelId } = context;
  const answer = ask(hook, context);
  const oddOnes = Object.entries({
    "an unknown model id": { provider, modelId: "no-such-model" },
    "an id with the provider in front": { ...context, modelId: `${provider}/${modelId}` },
    "an id in capitals": { ...context, modelId: modelId.toUpperCase() },
    "a model without catalog facts": { provider, modelId },
  }).map(([asked, odd]) => ({ asked, answer: ask(hook, odd) }));
  return { context, answer, oddOnes, repeats: Array.from({ length: REPEATS }, () => ask(hook, context)) };
}
