import { inheritedPath } from "../models/agents.js";
import { valueAt } from "../json.js";
import type { Context } from "../resolver/context.js";
import { withoutFinalTags } from "./final-tags.js";
import { splitThinkTags } from "./think-tags.js";

export interface ModelText {
  text: string;
  reasoning: string;
}

export interface Delivery {
  replies: string[];
  previews: string[];
}

/** What the sender sees of a model's answer at a reasoning level. */
export function deliverAnswer({ spec }: Context, answer: ModelText, reasoningLevel: string): Delivery {
  const { visible: shown, reasoning: tagged } = splitThinkTags(answer.text);
  const visible = withoutFinalTags(shown);
  const reasoning = answer.reasoning || tagged;
  const prefix = spec.has("reasoning.prefix-thinking") ? "Thinking\n\n" : "Reasoning:\n";
  return {
    replies: [
      ...(reasoning && reasoningLevel === "on" ? [prefix + reasoning] : []),
      ...(visible ? [visible] : []),
    ],
    previews: reasoning && reasoningLevel === "stream" ? [reasoning] : [],
  };
}

/** A heartbeat ignores the session's reasoning level; only its own setting shows reasoning. */
export function heartbeatReasoningLevel({ config, agent, spec }: Context): string {
  const isIncluded =
    valueAt(config, inheritedPath(config, agent, ["heartbeat", "includeReasoning"])) === true;
  return isIncluded && spec.has("heartbeat.include-reasoning") ? "on" : "off";
}
