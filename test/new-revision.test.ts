import { expect, it } from "vitest";
import { packagePath } from "../src/package-root.js";
import { loadFixtures } from "../conformance/suites/golden/load-fixtures.js";
import { explain } from "../src/explain/resolve.js";
import { chooseSubject } from "../src/explain/subject.js";
import { REVISION_IDS, specFor } from "../src/spec/revisions.js";

it("has no case that a new revision would drop in silence", () => {
  const newest = REVISION_IDS.at(-1);
  const ending = loadFixtures(packagePath("fixtures")).filter(({ revisions }) => revisions?.includes(newest));

  expect(
    ending.map(({ id }) => id),
    `Write "${newest}+" in revisions`,
  ).toEqual([]);
});

it("answers for a revision that has no baseline yet, and says so", () => {
  const spec = specFor({ release: "2099.1.1" });

  expect(explain(chooseSubject({ spec, model: "openai/gpt-5.5" }), ["hi"]).resolved).toMatchObject({
    notes: [expect.stringContaining("has not checked OpenClaw 2099.1.1")],
    turns: [{ effective: { thinking: "medium" } }],
  });
});
