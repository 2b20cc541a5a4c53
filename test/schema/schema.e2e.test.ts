import { execa } from "execa";
import { expect, it } from "vitest";
import { locateRelease } from "../../conformance/targets/openclaw/install/release.js";
import { packagePath } from "../../src/package-root.js";
import { specFor } from "../../src/spec/revisions.js";
import { checkKeys } from "../../src/validate/check-keys.js";

const RELEASES = process.env.THINKCHECK_SCHEMA_RELEASES?.split(" ") ?? ["2026.9.6", "2026.7.1-beta.2"];

/** The schema takes anything in `params`, so it does not list these. */
const PARAMS = ["thinking", "fastMode"].map((key) => ["agents", "defaults", "models", "a/b", "params", key]);

async function verdictsOf(version, furtherKeys) {
  const { node, root } = await locateRelease(`openclaw@${version}`, () => {});
  const input = JSON.stringify(furtherKeys);

  return JSON.parse(
    (await execa(node, [packagePath("test", "schema", "verdicts.mjs"), root], { input })).stdout,
  );
}

const newest = verdictsOf("2026.9.6", PARAMS);

it.each(RELEASES)("finds an error exactly where the schema of %s refuses a level's key", async (release) => {
  const verdicts = await verdictsOf(
    release,
    (await newest).map(({ path }) => path),
  );
  const disagreements = verdicts
    .filter(({ config, isAccepted }) => {
      const hasError = checkKeys(config, specFor({ release })).some(({ severity }) => severity === "error");
      return hasError === isAccepted;
    })
    .map(
      ({ path, value, isAccepted }) =>
        `${isAccepted ? "takes" : "refuses"} ${path.join(".")} = ${JSON.stringify(value)}`,
    );

  expect(verdicts.filter(({ isAccepted }) => isAccepted).length).toBeGreaterThan(100);
  expect(disagreements).toEqual([]);
});
