import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConfig, resolve, specOfConfig, validateConfig } from "thinkcheck";

const file = join(mkdtempSync(join(tmpdir(), "example-")), "openclaw.json");
writeFileSync(file, `{ agents: { defaults: { model: "openai/gpt-5.5", thinkingDefault: "hgih" } } }`);

const config = readConfig({ file });
const [finding] = validateConfig(config).findings;
assert.deepEqual(
  [finding.check, finding.path, finding.line],
  ["invalid-value", "agents.defaults.thinkingDefault", 1],
);

const { turns } = resolve(["/think low hello"], { config: config.value, spec: specOfConfig(config.value) });
assert.equal(turns[0].requests[0].body.reasoning.effort, "low");
