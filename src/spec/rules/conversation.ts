import { section, spec, vendor } from "../rule.js";

export const CONVERSATION_RULES = {
  ...section("Replay", {
    "replay.tool-loop": vendor(
      "The request after a tool call hands back the reasoning that led to the call, with its signature.",
    ),
    "replay.keeps-level": spec("Every request of a tool loop has the level of its turn."),
    "replay.deepseek": spec(
      "DeepSeek V4 gets `reasoning_content` back on later turns too, and none while thinking is off.",
    ),
    "replay.other-model": vendor(
      "After a change of model, the history is in a form that the new model takes.",
    ),
  }),
};
