import { deliverAnswer, type Delivery } from "../../../src/delivery/answer.js";
import { toolFinished, toolStarted } from "../../../src/delivery/tool-messages.js";
import type { Context } from "../../../src/resolver/context.js";
import { requestFor } from "../../../src/resolver/model-call.js";
import type { Resolutions } from "../../../src/resolver/resolution.js";
import type { Answer } from "../../protocol/scenario.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";
import { withHistory, type Entry } from "./history.js";
import { readAnswer } from "./read-answer.js";

export interface Run {
  context: Context;
  settings: Resolutions;
  prompt: string;
  /** The conversation so far, to which the run adds. Default: none. */
  history?: Entry[];
  reasoningLevel: string;
  /** The script, which also says what each tool call gives. */
  answers: Answer[];
  providerFetch: ProviderFetch;
  /** Both are asked afresh, because they can change during the run. */
  verboseLevel(): string;
  elapsedSeconds(): number;
}

const MAX_RETRIES = 2;

/** Calls the model until it answers without a tool call, and gives what the sender sees on the way. */
export async function runModel(run: Run): Promise<Delivery> {
  const { context, settings, prompt, history = [] } = run;
  const model = context.model.ref;
  const replies: string[] = [];
  let retries = 0;
  history.push({ said: prompt });
  for (let call = 0; ; call++) {
    const request = requestFor(context, settings, prompt, run.elapsedSeconds());
    const { url, format } = request;
    const body = withHistory(request, history, model);
    const headers = { "content-type": "application/json" };
    const response = await run.providerFetch(
      new Request(url, { method: "POST", headers, body: JSON.stringify(body) }),
    );
    if (response.status >= 500 && retries++ < MAX_RETRIES) continue;
    if (!response.ok)
      return { replies: [...replies, `⚠️ The provider answered ${response.status}.`], previews: [] };

    const answer = await readAnswer(format, response);
    history.push({ answer, model });
    if (!answer.tool) {
      const delivery = deliverAnswer(context, answer, run.reasoningLevel);
      return { ...delivery, replies: [...replies, ...delivery.replies] };
    }
    const scripted = run.answers[call]?.tool;
    replies.push(
      ...toolStarted(context, answer.tool, run.verboseLevel()),
      ...toolFinished(context, answer.tool, scripted?.name === "probe" ? scripted : {}, run.verboseLevel()),
    );
  }
}
