import { tmpdir } from "node:os";
import { expect, it } from "vitest";
import { fieldMatches, NO_REQUEST } from "../../src/releases/field-value.js";
import { expectationFault } from "./matcher-faults.js";
import { sameWrongAnswer } from "./wrong-answer.js";

const status = (fast, age) => [`Session: agent:main:s1 • updated ${age}\nThink: high · Fast: ${fast}`];

it.each([
  ["body.reasoning_effort", "max", "high", "high", "low"],
  ["body.thinking.budget_tokens", 1024, 16384, 16384, 32768],
  ["body.thinking", { type: "enabled" }, undefined, undefined, NO_REQUEST],
  ["replies", { contains: "Plugin trace" }, ["Trace enabled."], ["Trace enabled."], ["Trace enabled.", "x"]],
  ["bodyText", { contains: ["tide", "table"] }, '{"id":"x","text":"tide"}', '{"id":"y","text":"tide"}', "{}"],
  ["bodyText", { lacks: "secret" }, '{"id":"x","text":"secret"}', '{"id":"y","text":"secret"}', NO_REQUEST],
  ["prompt", "hello", "[Mon 2027-01-04 18:00 UTC] /t hello", "[Tue 2027-01-05 09:12 UTC] /t hello", "bye"],
  [
    "replies",
    { contains: "Fast: on" },
    status("off", "just now"),
    status("off", "2s ago"),
    status("auto", "2s ago"),
  ],
  ["replies.0", "ok", `No ${tmpdir()}/aBc/x\nFailed`, `No ${tmpdir()}/xYz/x\nFailed`, "Refused"],
])(
  "%s, expected to be %j: tells the same wrong answer from another",
  (field, expected, actual, again, other) => {
    const matcher = sameWrongAnswer({ field, expected, actual });
    expect([actual, again, other].map((value) => fieldMatches(value, matcher))).toEqual([true, true, false]);
    expect(expectationFault(field, matcher)).toBeUndefined();
  },
);
