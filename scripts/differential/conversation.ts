import * as fc from "fast-check";
import { THINKING_LEVELS } from "../../src/spec/levels.js";
import type { Session } from "./batch.js";
import { oneOf } from "./random.js";

/** `off` and the top levels have the most special cases. */
const LEVEL = oneOf(...THINKING_LEVELS, "off", "off", "xhigh", "max");

/** One model call each: at the default level, at a stored one that may not be offered, or after a directive. */
export const CONVERSATION: fc.Arbitrary<Omit<Session, "model">> = fc.oneof(
  { weight: 1, arbitrary: fc.constant({ messages: ["/think", "hello"] }) },
  {
    weight: 3,
    arbitrary: LEVEL.map((thinkingLevel) => ({ stored: { thinkingLevel }, messages: ["/think", "hello"] })),
  },
  { weight: 1, arbitrary: LEVEL.map((level) => ({ messages: [`/think ${level}`, "hello"] })) },
);
