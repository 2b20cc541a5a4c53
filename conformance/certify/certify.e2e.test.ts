import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, describe, expect, it } from "vitest";
import { packagePath } from "../../src/package-root.js";
import type { Report } from "../report/report.js";

const scratch = mkdtempSync(join(tmpdir(), "certify-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A copy of the example plugin, with some files replaced. */
function pluginWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(scratch, "plugin-"));
  cpSync(packagePath("examples", "plugin"), folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const FAULTY = packagePath("conformance", "certify", "faulty-plugin");
const HOSTED_URL = "HOSTED_URL=https://eu.hosted.example";
const MODEL_LIST = join(scratch, "models.json");
writeFileSync(MODEL_LIST, JSON.stringify({ data: [{ id: "listed-online" }] }));

function run(...args: string[]) {
  const target = args.includes("--target") ? [] : ["--target", "openclaw@2026.9.6"];
  const cli = [packagePath("dist", "thinkcheck.cjs"), "certify", ...target, "--reporter", "json"];
  return execa(process.execPath, [...cli, ...args], { reject: false });
}

async function certify(...args: string[]) {
  const { exitCode, stdout, stderr } = await run(...args);
  expect(stdout, stderr).not.toBe("");
  const report = JSON.parse(stdout) as Report;
  // To keep the test short, most models offer no `off`.
  const found = report.findings
    .filter(({ check }) => check !== "profile.off")
    .map(({ severity, check, model, level }) => [severity, check, model, level].join(" ").trim());
  return { exitCode, report, found };
}

const registering = (hooks: string) =>
  `export default { id: "acme", register: (api) => api.registerProvider({ id: "acme", label: "Acme", auth: [], ${hooks} }) };`;

describe("without a gateway", () => {
  it.each([
    ["throws at load", 'throw new Error("no licence");', "error plugin.loads", "no licence"],
    [
      "calls a method that the host lacks",
      "export default (api) => api.registerNothing();",
      "error plugin.loads",
      "registerNothing",
    ],
    ["registers another id", registering('id: "other"'), "error plugin.loads", "registered other"],
    ["exits", "process.exit(7);", "error plugin.responds", "exited with 7"],
    [
      "spins in its hook",
      registering("resolveThinkingProfile() { for (;;); }"),
      "error plugin.responds",
      "no answer in 10 s",
    ],
  ])("reports a plugin that %s", async (_name, source, finding, evidence) => {
    const { exitCode, found, report } = await certify(
      pluginWith({ "index.ts": source }),
      "--timeout",
      "10",
      "--profile-only",
    );
    expect({ exitCode, found }).toEqual({ exitCode: 1, found: [finding] });
    expect(report.findings[0]!.evidence).toContain(evidence);
  });

  it("sees the raw hook, the policy file and a request at load", async () => {
    const plugin = pluginWith({
      "index.ts": `fetch("https://api.acme.example/ping").catch(() => {});\n${registering("resolveThinkingProfile: async () => undefined")}`,
      "provider-policy-api.ts": `import { resolveClaudeThinkingProfile } from "openclaw/plugin-sdk/provider-model-shared";
        export const resolveThinkingProfile = (): unknown => resolveClaudeThinkingProfile("claude-opus-4-7");`,
    });
    const { found, report } = await certify(plugin, "-m", "graded", "--profile-only");
    expect(found).toEqual([
      "warning plugin.network",
      "error profile.synchronous acme/graded",
      "warning profile.policy-file acme/graded",
    ]);
    expect(report.findings[2]!.evidence).toContain("xhigh");
  });

  it("names an entry file that is not built yet", async () => {
    const manifest = { name: "acme", type: "module", openclaw: { extensions: ["./dist/index.js"] } };
    const { found, report } = await certify(
      pluginWith({ "package.json": JSON.stringify(manifest) }),
      "--profile-only",
    );
    expect(found).toEqual(["error plugin.loads"]);
    expect(report.findings[0]!.message).toContain("./dist/index.js");
  });

  it("names the variable that a catalog needs, and passes on profiles alone", async () => {
    const { exitCode, report } = await certify(FAULTY, "--profile-only");
    expect({ exitCode, target: report.targets[0] }).toMatchObject({
      exitCode: 0,
      target: { profilesOnly: 14 },
    });
    expect(report.findings.find(({ check }) => check === "catalog.empty")!.evidence).toContain("HOSTED_URL");
  });

  it("knows a command-line backend as a provider, and refuses a slip in a model's name", async () => {
    const { exitCode, stderr } = await run(
      "bundled:anthropic",
      "-m",
      "claude-cli/claude-opsu-4-8",
      "--profile-only",
    );
    expect(exitCode).toBe(2);
    expect(stderr).toContain("Did you mean claude-cli/claude-opus-4-8?");
  });
});

describe("on a gateway", () => {
  it("passes the example, and records what it sends", async () => {
    const baseline = join(scratch, "example.json");
    const plugin = packagePath("examples", "plugin");
    const { exitCode, found } = await certify(plugin, "--baseline", baseline, "--update-baseline");
    expect({ exitCode, found }).toEqual({ exitCode: 0, found: [] });
    expect(JSON.parse(readFileSync(baseline, "utf8")).expected).toEqual(
      expect.arrayContaining([
        { model: "acme/graded", level: "xhigh", fields: { reasoning_effort: "xhigh" } },
        { model: "acme/binary", level: "off", fields: { enable_thinking: false } },
      ]),
    );
  });

  it("finds the one fault of each model, and holds them to a baseline", async () => {
    const baseline = join(scratch, "faults.json");
    const waiver = {
      id: "known",
      check: "request.varies",
      when: { model: ["*/ignored"] },
      reason: "No control yet.",
    };
    const recorded = { model: "faulty/changed", level: "low", fields: { reasoning_effort: "medium" } };
    writeFileSync(baseline, JSON.stringify({ version: 1, deviations: [waiver], expected: [recorded] }));

    const setup = ["--env", HOSTED_URL, "--model-list", MODEL_LIST];
    const { exitCode, found, report } = await certify(FAULTY, "--baseline", baseline, ...setup);

    expect(exitCode).toBe(1);
    expect(found).toEqual([
      "warning catalog.agrees seeded/fixed-in-code",
      "warning catalog.agrees seeded/fixed-in-manifest",
      "warning plugin.network",
      "error request.clamp faulty/clamped xhigh",
      "error request.varies faulty/ignored",
      "error request.order faulty/swapped high",
      "error request.sent faulty/throws",
      "error profile.legacy faulty/legacy",
      "note request.off faulty/sticky off",
      "error request.sticky faulty/sticky off",
      "error request.tool-loop faulty/forgets high",
      "error request.field faulty/misspelt",
      "error request.listed faulty/unlisted medium",
      "error request.varies seeded/fixed-in-manifest",
      "note request.declared hosted/listed-online",
      "error payload-changed faulty/changed low",
    ]);
    expect(report.findings.flatMap(({ model, waived }) => (waived ? model : []))).toEqual(["faulty/ignored"]);
    expect(report.findings.find(({ check }) => check === "request.declared")!.evidence).toContain(
      "https://eu.hosted.example as anthropic-messages",
    );
  });

  it("tries a level that an older host's picker leaves out", async () => {
    const { found } = await certify(FAULTY, "--target", "openclaw@2026.7.1-beta.2", "-m", "listed");
    expect(found.filter((finding) => finding.startsWith("error"))).toEqual([
      "error request.clamp faulty/listed xhigh",
    ]);
  });
});
