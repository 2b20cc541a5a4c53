import { InputError } from "../errors.js";
import type { Spec } from "../spec/revisions.js";
import { listedAgents, normalizeAgentId, type Agent } from "./agents.js";
import { formatRef, type ModelRef } from "./catalog.js";
import type { ConfigIndex } from "./config-index.js";
import { readModelRef } from "./model-ref.js";
import { closestTo, didYouMean } from "../config/suggest.js";
import { describeUnfilled, variableIn } from "../config/variables.js";

/** The agent that a user names, or the default one. */
export function chooseAgent(index: ConfigIndex, id?: string): Agent {
  const agent = index.findAgent(id);
  if (agent.path) return agent;

  const ids = listedAgents(index.config).map((listed) => listed.id);
  if (ids.length === 0 && normalizeAgentId(agent.id) === "main") return agent;

  const known = ids.length === 0 ? "main" : ids.slice(0, 20).join(", ") + (ids.length > 20 ? ", …" : "");
  throw new InputError(
    `There is no agent "${id}".${didYouMean(closestTo(agent.id, ids))} The agents are: ${known}.`,
  );
}

/** A model's name, read; or what is wrong with it. `guess` is the model that OpenClaw would use all the same. */
export type ModelReading =
  | { ref: ModelRef }
  | {
      fault: "unresolved-variable" | "invalid-model" | "no-provider";
      message: string;
      fix: string;
      guess?: ModelRef;
    };

export function readModelName(index: ConfigIndex, agent: Agent, spec: Spec, text: string): ModelReading {
  const variable = variableIn(text);
  if (variable) {
    const message = `The model depends on ${describeUnfilled(variable)}.`;
    return {
      fault: "unresolved-variable",
      message,
      fix: "Set it in the environment, a .env file or the config's env.",
    };
  }
  const fix = "Write it as provider/model.";
  const ref = readModelRef(index, agent, spec, text);
  if (!ref) return { fault: "invalid-model", message: `"${text}" is not a model.`, fix };
  if (ref.by !== "assumed" || /^(?:gpt-|o)\d/i.test(ref.id)) return { ref };
  return {
    fault: "no-provider",
    message: `"${text}" is not an alias here and no one provider declares it, so OpenClaw takes it for ${formatRef(ref)}.`,
    fix,
    guess: ref,
  };
}
