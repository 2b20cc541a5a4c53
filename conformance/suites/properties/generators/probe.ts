import type { Setting } from "../../../../src/spec/settings.js";
import type { Answer, Step } from "../../../protocol/scenario.js";

/** Texts that are in a reply only if the model's script put them there. */
export const MARKS = {
  answer: "The tide is out.",
  reasoning: "quokka",
  tool: "probe",
  output: "wombat",
} as const;

const SCRIPTS: Partial<Record<Setting, Answer[]>> = {
  reasoning: [{ reasoning: `A ${MARKS.reasoning} might know.`, text: MARKS.answer }],
  verbose: [
    { tool: { name: "probe", args: { query: "tides" }, output: MARKS.output } },
    { text: MARKS.answer },
  ],
};

/** The settings whose value shows in one turn. */
export const VISIBLE_SETTINGS: Setting[] = ["thinking", "fast", "reasoning", "verbose"];

/** A model turn in which the value of a setting shows. */
export function probe(setting: Setting = "thinking", send = "hello"): Extract<Step, { send: string }> {
  const answers = SCRIPTS[setting];
  return answers ? { send, answers } : { send };
}
