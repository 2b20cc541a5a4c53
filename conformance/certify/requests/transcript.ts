import type { JsonObject } from "../../../src/json.js";
import { flatten, thinkingFieldsOf, withoutDisplay } from "../../../src/providers/sent-fields.js";
import type { CapturedRequest, Observation } from "../../protocol/observation.js";
import type { Stage, Turn } from "./conversation.js";
import type { Sending, Silence, Transcript } from "./subject.js";

/** What a scenario showed, with what an observation leaves out: a plugin may put the level in a header. */
export interface Watched {
  observations: Observation[];
  headersOf(request: CapturedRequest): JsonObject | undefined;
  unmocked: string[];
}

/** These grow with the conversation, or hold the system prompt, in which the host always names the level. */
const CONVERSATION = [
  "messages",
  "input",
  "contents",
  "system",
  "systemInstruction",
  "instructions",
  "tools",
  "prompt",
];

/** The host itself opens sockets, runs programs and asks for model lists, so only other requests are the plugin's. */
export function isStrayRequest(attempt: string): boolean {
  return /^[A-Z]+ https?:/.test(attempt) && !/\/(models|api\/(tags|show))\b/.test(attempt);
}

function sendingOf({ level }: Turn, stage: Stage, request: CapturedRequest, watched: Watched): Sending {
  const body = Object.entries(request.body).filter(([key]) => !CONVERSATION.includes(key));
  const headers = watched.headersOf(request);
  const parts = { ...Object.fromEntries(body), url: request.url, headers };
  const thinking = thinkingFieldsOf(request.body);
  const whole = withoutDisplay(Object.fromEntries(flatten("", parts)));

  return { level, stage, request, headers, whole, thinking, fields: thinking, shown: thinking };
}

/** The requests of one turn, and those that it should have made. */
export function outcomeOf(
  turn: Turn,
  { requests, replies }: Observation,
  watched: Watched,
): (Sending | Silence)[] {
  const [first, second] = requests;
  const silence = (stage: Stage): Silence => ({ level: turn.level, stage, reply: replies.join(" ") });
  if (!first) return [silence(turn.stage)];

  const sending = sendingOf(turn, turn.stage, first, watched);
  // A model that was given no tool cannot be expected to call one.
  if (!turn.callsTool || first.refusal || !first.body.tools) return [sending];

  return [sending, second ? sendingOf(turn, "tool", second, watched) : silence("tool")];
}

export function transcriptOf(outcomes: (Sending | Silence)[], unmocked: string[]): Transcript {
  const sent = outcomes.filter((outcome) => "request" in outcome);

  return {
    sendings: sent.filter(({ stage }) => stage === "up"),
    later: sent.filter(({ stage }) => stage !== "up"),
    silent: outcomes.filter((outcome) => "reply" in outcome),
    unmocked: unmocked.filter(isStrayRequest),
  };
}
