import { InputError } from "../errors.js";
import { stringAt, valueAt, type JsonObject } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import { inheritedPath, type Agent } from "./agents.js";

export interface ModelRef {
  provider: string;
  /** May hold more slashes and colons. */
  id: string;
}

/** The named model, else the agent's primary one. */
export function resolveModelRef(config: JsonObject, agent: Agent, _spec: Spec, named?: string): ModelRef {
  const configured = valueAt(config, inheritedPath(config, agent, ["model"]));
  const text =
    named ??
    (typeof configured === "string" ? configured : stringAt(configured, ["primary"])) ??
    "openai/gpt-5.5";
  const slash = text.indexOf("/");
  if (slash < 1) throw new InputError(`"${text}" is not a model. Write it as provider/model.`);
  return { provider: text.slice(0, slash).toLowerCase(), id: text.slice(slash + 1) };
}
