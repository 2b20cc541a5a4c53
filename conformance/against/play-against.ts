import { messageOf } from "../../src/errors.js";
import { withModels } from "../../src/explain/chat-models.js";
import { explain, type Explanation } from "../../src/explain/resolve.js";
import { chooseSubject, type ResolveOptions, type Subject } from "../../src/explain/subject.js";
import { compareTurn, type ComparedField } from "../../src/releases/compare-turn.js";
import { openScope } from "../../src/releases/scope.js";
import type { Turn } from "../../src/resolver/turn.js";
import { featureShowing } from "../comparison/fields.js";
import type { Observation } from "../protocol/observation.js";
import type { Scenario } from "../protocol/scenario.js";
import { isOpenClawTarget } from "../targets/open-target.js";
import { play } from "../targets/play.js";
import { skipReason } from "../targets/skip-reason.js";
import { TargetError, type Target } from "../targets/target.js";
import { allowedConfig } from "./allowed-config.js";
import { withSwitches } from "./model-switches.js";

/** What is left out is not asked of the target, which may lack the feature. The user's agent is played as `main`. */
export function scenarioOf(subject: Subject, messages: readonly string[]): Scenario {
  const {
    stored,
    served: { context },
  } = subject;
  const config = allowedConfig(context);
  const scenario = {
    model: context.model.ref,
    ...(Object.keys(config).length > 0 && { config }),
    ...(Object.keys(stored).length > 0 && { stored }),
    ...(context.auth === "oauth" && { auth: context.auth }),
    steps: messages.map((send) => ({ send })),
  };

  return withSwitches(
    scenario,
    context,
    withModels(subject, messages).map(({ served }) => served.context),
  );
}

/** An answer, with what a target was seen to do in each turn. */
export interface ObservedExplanation extends Explanation {
  observations?: Observation[];
}

/** Plays resolved turns on a target, and compares each with what the target does. */
export async function playAgainst(
  target: Target,
  subject: Subject,
  turns: readonly Turn[],
): Promise<{ observations: Observation[]; compared: ComparedField[][] }> {
  const scenario = scenarioOf(
    subject,
    turns.map(({ message }) => message),
  );
  const cannotPlay = (reason: string): TargetError =>
    new TargetError(`${target.name} cannot play this: ${reason}`);
  const reason = skipReason(target, scenario, subject.scope.spec);
  if (reason) throw cannotPlay(reason);
  const observations = await play(target, scenario).catch((error: unknown) => {
    throw error instanceof TargetError ? error : cannotPlay(messageOf(error));
  });
  const compared = turns.map((turn, index) =>
    compareTurn(turn, observations[index]!).filter(({ field }) =>
      target.capabilities.features.includes(featureShowing(field)),
    ),
  );
  if (compared.flat().every(({ notCompared }) => notCompared))
    throw cannotPlay("it reports nothing that could be compared");
  return { observations, compared };
}

/** A release brings its own revision, unless the user names one. Any other target is told the config's. */
export function revisionToTell(name: string, options: ResolveOptions): string | undefined {
  const { loaded, spec } = openScope(options);
  const followsConfig = !isOpenClawTarget(name) && loaded?.configFile !== undefined;

  return followsConfig ? spec.revision : options.spec?.revision;
}

/** The engine's answer, with what a target does beside each turn. */
export async function explainAgainst(
  target: Target,
  messages: readonly string[],
  options: ResolveOptions,
): Promise<ObservedExplanation> {
  const subject = chooseSubject(options);
  const { resolved, turns } = explain(subject, messages);
  const { observations, compared } = await playAgainst(target, subject, turns);

  return {
    resolved: {
      ...resolved,
      turns: resolved.turns.map((turn, position) => ({ ...turn, against: compared[position] })),
      against: target.name,
    },
    turns,
    observations,
  };
}
