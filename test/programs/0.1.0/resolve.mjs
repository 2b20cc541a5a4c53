import assert from "node:assert/strict";
import { resolve, specFor } from "thinkcheck";

const { turns } = resolve(["/think max", "hello"], {
  model: "deepseek/deepseek-v4-pro",
  spec: specFor({ revision: "2026.9" }),
});

assert.deepEqual(turns[0].replies, ["Thinking level set to max."]);
assert.equal(turns[1].requests[0].body.reasoning_effort, "max");
assert.ok(turns[1].why.some(({ rule }) => rule === "deepseek.max"));
