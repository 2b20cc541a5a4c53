import { listAt, type JsonObject } from "../../json.js";
import { thinkingBlocksOf, withRole } from "../history.js";
import { isFromAnotherSigner, signedReasoning } from "../signature.js";
import { fieldAt, never, objectOnly, oneOf, onlyOwnControls, typedObject, type Clause } from "./contract.js";

export const ANTHROPIC_SDK = "@anthropic-ai/sdk 1.25.0";
export const CLAUDE_EFFORTS = ["low", "medium", "high", "xhigh", "max"];

const REFERENCE = "Anthropic's thinking reference";
const GUIDE = "Anthropic's extended thinking guide";

const MIN_BUDGET = 1024;
const MIN_TOP_P = 0.95;
const INTERLEAVING_BETA = "interleaved-thinking-2025-05-14";

const ADAPTIVE_ONLY = /claude-(opus-4-[78]|(opus|sonnet|haiku|fable|mythos)-5)/;
const BUDGET_ONLY = /claude-(opus|sonnet|haiku)-4-5/;
const ALWAYS_THINKS = /claude-((fable|mythos)-5|(opus|sonnet)-5-5)/;

/** Where a route to Claude keeps the fields of the Messages API. */
export interface ClaudeRoute {
  /** What leads to `thinking`, `output_config` and `top_k`. */
  prefix: string;
  maxTokens: string;
  temperature: string;
  topP: string;
  tools: string;
  forcesTool(body: JsonObject): boolean;
  /** The betas that the request names. Undefined when that is not known. */
  betas(body: JsonObject, headers?: Headers): unknown[] | undefined;
}

function modeOf({ prefix }: ClaudeRoute, body: JsonObject): unknown {
  return fieldAt(body, `${prefix}thinking.type`);
}

function budgetFault(route: ClaudeRoute): Clause["fault"] {
  const path = `${route.prefix}thinking.budget_tokens`;

  return (body, headers) => {
    if (modeOf(route, body) !== "enabled") return undefined;

    const budget = fieldAt(body, path);
    if (typeof budget !== "number" || budget < MIN_BUDGET) return `${path} must be at least ${MIN_BUDGET}`;

    const hasTools = listAt(body, route.tools.split(".")).length > 0;
    const mayInterleave = hasTools && (route.betas(body, headers)?.includes(INTERLEAVING_BETA) ?? true);

    return !mayInterleave && budget >= Number(fieldAt(body, route.maxTokens))
      ? `${path} must be less than ${route.maxTokens}, unless the request has tools and the beta ${INTERLEAVING_BETA}`
      : undefined;
  };
}

function samplingFault(route: ClaudeRoute): Clause["fault"] {
  const topK = `${route.prefix}top_k`;

  return (body) => {
    const mode = modeOf(route, body);
    if (mode !== "enabled" && mode !== "adaptive") return undefined;

    if ((fieldAt(body, route.temperature) ?? 1) !== 1)
      return `${route.temperature} must be 1 while thinking is on`;
    if (fieldAt(body, topK) !== undefined) return `${topK} must not be set while thinking is on`;

    return Number(fieldAt(body, route.topP)) < MIN_TOP_P
      ? `${route.topP} must be at least ${MIN_TOP_P} while thinking is on`
      : undefined;
  };
}

/** Adaptive thinking can go with a forced tool on most models. */
function forcedToolFault(route: ClaudeRoute): Clause["fault"] {
  return (body) =>
    modeOf(route, body) === "enabled" && route.forcesTool(body)
      ? "the tool choice must not force a tool while thinking is enabled"
      : undefined;
}

/** A missing block is no fault here: the API may go on without thinking. Only the last answer's text is verified. */
const thinkingBlockFault: Clause["fault"] = (body) => {
  const answers = withRole(listAt(body, ["messages"]), "assistant").map(thinkingBlocksOf);

  if (answers.flat().some(({ signature }) => !signature || isFromAnotherSigner("claude", signature)))
    return "a thinking block must have the signature that Claude gave it";

  return answers
    .at(-1)
    ?.some(({ text, signature }) => (signedReasoning("claude", signature) ?? text) !== text)
    ? "the thinking blocks of the last assistant message must come back unchanged"
    : undefined;
};

/** What Claude refuses on any route. */
export function claudeClauses(route: ClaudeRoute): Clause[] {
  const { prefix } = route;
  const type = `${prefix}thinking.type`;
  const source = ANTHROPIC_SDK;

  return [
    { source, fault: typedObject(`${prefix}thinking`, ["enabled", "disabled", "adaptive", "between_tools"]) },
    { source, fault: objectOnly(`${prefix}output_config`) },
    { source, fault: oneOf(`${prefix}output_config.effort`, CLAUDE_EFFORTS) },
    { source, fault: onlyOwnControls(["thinking"], prefix) },
    { source: REFERENCE, models: ADAPTIVE_ONLY, fault: never(type, "enabled") },
    { source: REFERENCE, models: BUDGET_ONLY, fault: never(type, "adaptive") },
    { source: REFERENCE, models: ALWAYS_THINKS, fault: never(type, "disabled") },
    { source: REFERENCE, fault: budgetFault(route) },
    { source: GUIDE, fault: samplingFault(route) },
    { source: GUIDE, fault: forcedToolFault(route) },
    { source: "@anthropic-ai/sdk 0.125.0", fault: thinkingBlockFault },
  ];
}
