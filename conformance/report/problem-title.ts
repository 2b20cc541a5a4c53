import { describeMatcher } from "../../src/releases/matcher.js";
import { describeValue } from "../../src/describe-value.js";
import type { Mismatch } from "../comparison/expectation.js";
import { bodyPathOf, isMessageLost, type Harm } from "./harm.js";

const LONGEST_PART = 60;
const ABOUT_THE_LEVEL: Harm[] = ["wrong-level", "message-lost", "request-refused"];

/** A text cut to fit in a line with others. */
export function brief(text: string, most = LONGEST_PART): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

function subjectOf({ turn: { form, model, askedLevel, message } }: Mismatch, harm: Harm): string {
  if (form === "heartbeat") return "a heartbeat";
  if (form === "pick") return `the picker for ${model}`;
  if (form === "inline" || form === "directive-only" || form === "status")
    return brief(JSON.stringify(message));
  return ABOUT_THE_LEVEL.includes(harm) ? `${model} at ${askedLevel}` : `a turn on ${model}`;
}

function comparison(verb: string, name: string, { expected, actual }: Mismatch): string {
  const wanted = `should be ${brief(describeMatcher(expected))}`.replace("be not ", "not be ");
  if (actual === undefined) return `${verb} no ${name}, which ${wanted}`;
  return `${verb} ${name} = ${brief(describeValue(actual))}, which ${wanted}`;
}

function faultOf(mismatch: Mismatch, harm: Harm): string {
  const { field, expected, actual } = mismatch;
  if (isMessageLost(mismatch)) return "never reaches the model";
  if (harm === "message-lost") return "loses the answer";
  if (harm === "reasoning-shown") return "shows the model's reasoning";
  if (harm === "request-refused") return "makes a request that the vendor refuses";
  if (harm === "wording") return "is acknowledged in other words";

  const path = bodyPathOf(field);
  if (path) return comparison("sends", path, mismatch);
  if (field.startsWith("session.")) return comparison("stores", field.slice("session.".length), mismatch);
  if (field.startsWith("picker.")) return comparison("has", field.slice("picker.".length), mismatch);
  if (field === "bodyText") return `sends a request that should be one ${brief(describeMatcher(expected))}`;
  if (field === "prompt") return `gives the model ${brief(describeValue(actual))}`;
  return /^replies\b/.test(field)
    ? `replies ${brief(describeValue(actual))}`
    : comparison("gives", field, mismatch);
}

/** One plain sentence, such as `openai/gpt-5.5 at off sends no reasoning.effort, which should be "none"`. */
export function problemTitle(mismatch: Mismatch, harm: Harm): string {
  return `${subjectOf(mismatch, harm)} ${faultOf(mismatch, harm)}`;
}
