import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TargetError } from "../../targets/target.js";
import { bisect } from "./bisect.js";

const RELEASES = Array.from({ length: 16 }, (_, index) => `2026.9.${index + 1}`);
const RESULTS = { ".": "passes", x: "fails", "?": "unknown" };

/** A case's history has a mark for each release. `!` is a release that cannot be run. */
async function search(histories, { lookedUp = [], flip = false } = {}) {
  const releases = RELEASES.slice(0, Object.values<string>(histories)[0].length);
  const markOf = (id, release) => histories[id][releases.indexOf(release)];
  const answer = (release, ids, source) =>
    new Map(ids.map((id) => [id, { result: RESULTS[markOf(id, release)], source }]));
  const ran = [];
  const [good, bad] = flip ? [releases.at(-1), releases[0]] : [releases[0], releases.at(-1)];

  const result = await bisect(
    { good, bad, ids: Object.keys(histories), releases: RELEASES },
    {
      lookUp: async (release, ids) => answer(release, lookedUp.includes(release) ? ids : [], "shipped-run"),
      run: async (release, ids) => {
        ran.push(release);
        if (markOf(ids[0], release) === "!") throw new TargetError("It does not start.");
        return answer(release, ids, "run");
      },
    },
  );
  return { ...result, ran };
}

describe("bisect", () => {
  it("finds any break or fix among 16 releases in six runs", async () => {
    const property = fc.property(fc.integer({ min: 1, max: 15 }), fc.boolean(), async (at, flip) => {
      const history = (flip ? "x" : ".").repeat(at).padEnd(16, flip ? "." : "x");
      const { direction, changes, ran } = await search({ a: history }, { flip });
      expect(direction).toBe(flip ? "fix" : "break");
      expect(changes).toEqual([
        { release: RELEASES[at], after: RELEASES[at - 1], undecided: [], cases: ["a"] },
      ]);
      expect(ran.length).toBeLessThanOrEqual(6);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("runs only the releases that a look-up leaves open", async () => {
    const lookedUp = RELEASES.filter((release) => release !== "2026.9.3");
    const { changes, ran, evidence } = await search({ a: "..xxxx" }, { lookedUp });
    expect(ran).toEqual(["2026.9.3"]);
    expect(changes).toMatchObject([{ release: "2026.9.3" }]);
    expect(evidence.slice(1, 3).map(({ source }) => source)).toEqual(["shipped-run", "run"]);
  });

  it("follows each case to its own release, and leaves out one that fails throughout", async () => {
    const { changes, ignored } = await search({ late: "......x", a: ".xxxxxx", b: ".xxxxxx", c: "xxxxxxx" });
    expect(changes).toMatchObject([
      { release: "2026.9.2", cases: ["a", "b"] },
      { release: "2026.9.7", cases: ["late"] },
    ]);
    expect(ignored).toEqual(["c"]);
  });

  it("steps over a release that cannot tell, and names it if the change may be there", async () => {
    expect((await search({ a: "...!?.x" })).changes).toMatchObject([{ release: "2026.9.7", undecided: [] }]);
    expect((await search({ a: "..?!xxx" })).changes).toMatchObject([
      { after: "2026.9.2", undecided: ["2026.9.3", "2026.9.4"], release: "2026.9.5" },
    ]);
  });

  it("does not take the user's word for the two ends", async () => {
    await expect(search({ a: "xx." })).rejects.toThrow("a: fails on 2026.9.1, passes on 2026.9.3");
    await expect(search({ a: "!.x" })).rejects.toThrow(TargetError);
  });
});
