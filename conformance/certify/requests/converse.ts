import type { JsonObject } from "../../../src/json.js";
import type { Answer, Scenario, Step } from "../../protocol/scenario.js";
import { play } from "../../targets/play.js";
import type { Target } from "../../targets/target.js";
import type { Turn } from "./conversation.js";
import type { Sending, Silence, Transcript } from "./subject.js";
import { outcomeOf, transcriptOf, type Watched } from "./transcript.js";

export type Setup = Pick<Scenario, "model" | "config">;

/** What the model thinks before it calls a tool. */
export const THOUGHT_BEFORE_TOOL = "The tide table will know.";

/** The model thinks unless it is told not to, so that later requests have reasoning to replay. */
function messageOf({ level, callsTool }: Turn): Step {
  const thinking = (reasoning: string): Answer => (level === "off" ? {} : { reasoning });
  const tool = { name: "probe", args: { query: "low tide" }, output: "12:04" } as const;
  const call = callsTool ? [{ ...thinking(THOUGHT_BEFORE_TOOL), tool }] : [];

  return { send: "hello", answers: [...call, { ...thinking("A short answer will do."), text: "ok" }] };
}

/** What a user types to get from the settings of one turn to those of the next. */
function directivesFor(turn: Turn, previous?: Turn): Step[] {
  const isFast = turn.stage === "fast";
  const typed = [
    ...(turn.level === previous?.level ? [] : [`/think ${turn.level}`]),
    ...(isFast === (previous?.stage === "fast") ? [] : [`/fast ${isFast ? "on" : "off"}`]),
  ];
  return typed.map((send) => ({ send }));
}

async function watch(target: Target, scenario: Scenario): Promise<Watched> {
  let headersSeen: JsonObject[] = [];
  const unmocked: string[] = [];
  const open: Target["open"] = (given, providerFetch, options) => {
    // A scenario that was disturbed is played again from its start.
    const seen: JsonObject[] = (headersSeen = []);
    const watchedFetch = async (request: Request): Promise<Response> => {
      const response = await providerFetch(request);
      const headers = [...request.headers].filter(([name]) => name !== "content-length");
      if (response.status === 404) unmocked.push(`${request.method} ${request.url}`);
      else if (request.method === "POST") seen.push(Object.fromEntries(headers));
      return response;
    };
    return target.open(given, watchedFetch, options);
  };
  const observations = await play({ ...target, open }, scenario);
  const captured = observations.flatMap(({ requests }) => requests);

  return { observations, unmocked, headersOf: (request) => headersSeen[captured.indexOf(request)] };
}

/** Plays the turns in one session, and sets each level as a user would. */
export async function converse(target: Target, setup: Setup, turns: readonly Turn[]): Promise<Transcript> {
  const exchanges = turns.map((turn, index) => ({
    turn,
    steps: [...directivesFor(turn, turns[index - 1]), messageOf(turn)],
  }));
  const watched = await watch(target, { ...setup, steps: exchanges.flatMap(({ steps }) => steps) });
  const unread = [...watched.observations];

  const outcomes = exchanges.flatMap(({ turn, steps }) => {
    const seen = unread.splice(0, steps.length);
    const message = seen.at(-1);
    if (message?.session.thinkingLevel === turn.level) return outcomeOf(turn, message, watched);

    return [{ level: turn.level, stage: turn.stage, reply: seen[0]?.replies.join(" ") ?? "" }];
  });
  return transcriptOf(outcomes, watched.unmocked);
}

/** For a target that has no directives: each turn is a session of its own, which starts with the turn's settings. */
export async function askSeparately(
  target: Target,
  setup: Setup,
  turns: readonly Turn[],
): Promise<Transcript> {
  const outcomes: (Sending | Silence)[] = [];
  const unmocked: string[] = [];
  const isScripted = target.capabilities.features.includes("answers");

  for (const turn of turns) {
    const stored = { thinkingLevel: turn.level, ...(turn.stage === "fast" && { fastMode: true }) };
    const steps = [isScripted ? messageOf(turn) : { send: "hello" }];
    const watched = await watch(target, { ...setup, stored, steps });

    outcomes.push(...watched.observations.flatMap((observation) => outcomeOf(turn, observation, watched)));
    unmocked.push(...watched.unmocked);
  }
  return transcriptOf(outcomes, unmocked);
}
