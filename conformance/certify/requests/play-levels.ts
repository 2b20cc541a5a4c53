import type { JsonObject } from "../../../src/json.js";
import type { ThinkingLevel } from "../../../src/spec/levels.js";
import type { Scenario } from "../../protocol/scenario.js";
import { play } from "../../targets/play.js";
import type { Target } from "../../targets/target.js";
import { flatten, thinkingFieldsOf, withoutDisplay } from "../../../src/providers/sent-fields.js";

import type { Measurement, Sending } from "./subject.js";

export type Setup = Pick<Scenario, "model" | "config">;

/** These grow with the conversation, or hold the system prompt, in which the host always names the level. */
const CONVERSATION = [
  "messages",
  "input",
  "contents",
  "system",
  "systemInstruction",
  "instructions",
  "tools",
];

/** The host itself opens sockets, runs programs and asks for model lists, so only other requests are the plugin's. */
export function isStrayRequest(attempt: string): boolean {
  return /^[A-Z]+ https?:/.test(attempt) && !/\/(models|api\/(tags|show))\b/.test(attempt);
}

/** Sets each level as a user would, then sends a message. `fields` holds all of each request but the conversation. */
export async function playLevels(
  target: Target,
  setup: Setup,
  levels: readonly ThinkingLevel[],
): Promise<Pick<Measurement, "sendings" | "silent" | "unmocked">> {
  // An observation has no headers, and a plugin may put the level in one.
  const headersSeen: JsonObject[] = [];
  const unmocked: string[] = [];
  const watched: Target = {
    ...target,
    open: (scenario, providerFetch) =>
      target.open(scenario, async (request) => {
        const response = await providerFetch(request);
        const headers = [...request.headers].filter(([name]) => name !== "content-length");
        if (response.status !== 404) headersSeen.push(Object.fromEntries(headers));
        else unmocked.push(`${request.method} ${request.url}`);
        return response;
      }),
  };
  const steps = levels.flatMap((level) => [{ send: `/think ${level}` }, { send: "hello" }]);
  const observations = await play(watched, { ...setup, steps });
  const captured = observations.flatMap(({ requests }) => requests);

  const sendings: Sending[] = [];
  const silent: Measurement["silent"] = [];
  for (const [index, level] of levels.entries()) {
    const [directive, turn] = observations.slice(2 * index);
    const request = turn!.requests[0];
    const isSet = directive!.session.thinkingLevel === level;
    if (!request || !isSet) {
      silent.push({ level, reply: (isSet ? turn : directive)!.replies.join(" ") });
      continue;
    }
    const body = Object.entries(request.body).filter(([key]) => !CONVERSATION.includes(key));
    const whole = {
      ...Object.fromEntries(body),
      url: request.url,
      headers: headersSeen[captured.indexOf(request)],
    };
    sendings.push({
      level,
      request,
      thinking: thinkingFieldsOf(request.body),
      fields: withoutDisplay(Object.fromEntries(flatten("", whole))),
    });
  }
  return { sendings, silent, unmocked: unmocked.filter(isStrayRequest) };
}
