import { primaryModel } from "../models/model-ref.js";
import { resolveSetting } from "../resolver/resolution.js";
import type { SideContext } from "../resolver/side-turns/plan.js";
import { planSideTurn, type SideRequest, type SideTurn } from "../resolver/side-turns/side-turn.js";
import { sameJson } from "../same-json.js";
import type { RuleId } from "../spec/rules.js";
import { hasTrait } from "../spec/traits.js";
import { levelOf, type Answer } from "./release-turns.js";
import type { Scope } from "./scope.js";
import type { ServedModel } from "./served-model.js";

/** The rules by which a turn takes over its caller's level. */
const INHERITING: RuleId[] = ["subagent.inherits-level", "compaction.inherit", "compaction.session-level"];

/** A side turn, and whether the level that it may take over from its caller is known. */
export interface CalledTurn extends SideTurn {
  isCallersLevelKnown: boolean;
}

/** The chat that a side turn starts from, as the release has played it. */
export interface Calling {
  served: ServedModel;
  /** Its latest turn. */
  answer: Answer;
  /** A model that stands in for the agent's primary one. */
  primary?: string;
}

export function planCalledTurn(
  { served: { context }, answer, primary }: Calling,
  request: SideRequest,
): CalledTurn {
  const { session, settings } = answer;
  const turn = planSideTurn({ context, session, settings }, request);

  const { text, path } = primaryModel(context.index, context.agent, context.spec);
  const isReplaced = primary !== undefined && turn.model.value === text && sameJson(turn.model.path, path);

  return {
    ...turn,
    model: isReplaced ? { ...turn.model, value: primary, path: undefined } : turn.model,
    isCallersLevelKnown: levelOf(answer) !== null,
  };
}

/** Whether a sub-agent should get its caller's level, on a release that does not pass it on. */
export function losesCallersLevel(release: string, context: SideContext, side: SideTurn): boolean {
  if (!hasTrait(release, "spawnLosesLevel")) return false;

  return resolveSetting(context, "thinking", side.session).winner.rule === "subagent.inherits-level";
}

/**
 * A model as it is served to a side turn. Recordings are of chat messages, so the answer is at best `modelled`: it rests
 * on the cases that compare these turns with a release.
 */
export function servedToSide({ release }: Scope, served: ServedModel, side: CalledTurn): ServedModel {
  const [context, page] = [side.enter(served.context), side.enter(served.page)];
  if (!served.basis) return { ...served, context, page };

  const { winner, layers } = resolveSetting(context, "thinking", side.session);
  const isLost = losesCallersLevel(release.version, context, side);
  if (isLost || (!side.isCallersLevelKnown && INHERITING.includes(winner.rule))) {
    const defaults = { ...context.defaults, thinking: layers.slice(-1) };
    return { ...served, context: { ...context, defaults }, page, basis: "unknown" };
  }

  const isKnown = served.basis !== "unknown" && release.isChecked;
  return { ...served, context, page, basis: isKnown ? "modelled" : "unknown" };
}
