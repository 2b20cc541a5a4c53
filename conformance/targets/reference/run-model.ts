import { deliverAnswer, type Delivery } from "../../../src/delivery/answer.js";
import { toolFinished, toolStarted } from "../../../src/delivery/tool-messages.js";
import type { Context } from "../../../src/resolver/context.js";
import { carriedOver, levelsOfferedBy } from "../../../src/resolver/failover.js";
import { requestFor } from "../../../src/resolver/model-call.js";
import { resolveSettings, type Resolutions } from "../../../src/resolver/resolution.js";
import { statusReply } from "../../../src/resolver/status.js";
import type { Answer } from "../../protocol/scenario.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";
import { withHistory, type Entry } from "./history.js";
import { readAnswer } from "./read-answer.js";

/** The model that is being called, and how. */
interface Attempt {
  context: Context;
  settings: Resolutions;
}

export interface Run extends Attempt {
  prompt: string;
  /** The conversation so far, to which the run adds. */
  history: Entry[];
  /** The models that take over when one fails, in order. */
  fallbacks: Context[];
  reasoningLevel: string;
  /** The script, which also says what each tool call gives. */
  answers: Answer[];
  providerFetch: ProviderFetch;
  /** Both are asked afresh, because they can change during the run. */
  verboseLevel(): string;
  elapsedSeconds(): number;
}

const MAX_RETRIES = 2;

/** Gives the attempt that follows each failed one, or nothing when the run is lost. */
function recoveryFor(run: Run): (failed: Attempt, response: Response) => Promise<Attempt | undefined> {
  const fallbacks = [...run.fallbacks];
  const refusedLevels = new Set<string>();
  let retries = 0;

  return async (failed, response) => {
    const { context, settings } = failed;
    if (response.status >= 500 && retries++ < MAX_RETRIES) return failed;

    // Another model would be sent the same faulty request, so only another level can help.
    if (response.status === 400) {
      refusedLevels.add(settings.thinking.value);
      const value = levelsOfferedBy(await response.text()).find((level) => !refusedLevels.has(level));
      return value && { context, settings: { ...settings, thinking: { ...settings.thinking, value } } };
    }

    const next = fallbacks.shift();
    return next && { context: next, settings: resolveSettings(next, carriedOver(run.settings)) };
  };
}

/** Calls the model until it answers without a tool call, and gives what the sender sees on the way. */
export async function runModel(run: Run): Promise<Delivery> {
  const { prompt, history } = run;
  const recover = recoveryFor(run);
  const replies: string[] = [];
  let attempt: Attempt = run;
  history.push({ said: prompt });

  for (let call = 0; ; call++) {
    const { context, settings } = attempt;
    const model = context.model.ref;
    const request = requestFor(context, settings, prompt, run.elapsedSeconds());
    const body = JSON.stringify(withHistory(request, history, model));
    const headers = { "content-type": "application/json" };
    const response = await run.providerFetch(new Request(request.url, { method: "POST", headers, body }));

    if (!response.ok) {
      const next = await recover(attempt, response);
      if (!next)
        return { replies: [...replies, `⚠️ The provider answered ${response.status}.`], previews: [] };
      attempt = next;
      continue;
    }

    const answer = await readAnswer(request.format, response);
    if (!answer.tool) {
      history.push({ answer, model });
      const delivery = deliverAnswer(context, answer, run.reasoningLevel);
      return { ...delivery, replies: [...replies, ...delivery.replies] };
    }

    const scripted = run.answers[call]?.tool;
    const outcome = scripted?.name === "probe" ? scripted : {};
    const isStatus = answer.tool.name === "session_status";
    history.push({ answer, model, result: isStatus ? statusReply(settings, context.spec).text : "done" });
    replies.push(
      ...toolStarted(context, answer.tool, run.verboseLevel()),
      ...toolFinished(context, answer.tool, outcome, run.verboseLevel()),
    );
  }
}
