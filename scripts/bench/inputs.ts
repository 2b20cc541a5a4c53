import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import JSON5 from "json5";

const folder = mkdtempSync(join(tmpdir(), "thinkcheck-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function scratchPath(name: string): string {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

const WRITERS = { JSON, JSON5 };

type Syntax = keyof typeof WRITERS;

function write(name: string, value: unknown, syntax: Syntax = "JSON5"): string {
  const file = scratchPath(name);
  writeFileSync(file, WRITERS[syntax].stringify(value, undefined, 2));
  return file;
}

/** A config file with this many agents, each on a custom model of its own, beside `main`. */
export function writeConfig(agents: number, syntax: Syntax = "JSON5"): string {
  const ids = Array.from({ length: agents }, (_, index) => `n${index}`);
  const rows = ids.map((id) => ({
    id,
    name: id,
    reasoning: true,
    compat: { supportsReasoningEffort: true },
  }));
  const entries = ids.map((id) => [id, { model: `local/${id}`, thinkingDefault: "low" }]);
  return write(
    `config-${agents}.${syntax}`,
    {
      gateway: { mode: "local", port: 18_789 },
      channels: { telegram: { enabled: true, allowFrom: ["1"] } },
      agents: {
        defaults: {
          model: { primary: "anthropic/claude-opus-4-8", fallbacks: ["openai/gpt-5.5"] },
          models: Object.fromEntries(ids.map((id) => [`local/${id}`, { alias: `alias-${id}` }])),
          thinkingDefault: "high",
        },
        entries: { main: {}, ...Object.fromEntries(entries) },
      },
      models: {
        providers: {
          local: { api: "openai-completions", baseUrl: "https://llm.example.com/v1", models: rows },
        },
      },
    },
    syntax,
  );
}

/** A folder with this many fixtures, each with a model turn. */
export function writeFixtures(count: number): string {
  const cases = Array.from({ length: count }, (_, index) => ({
    id: `case/${index}`,
    model: "openai/gpt-5.5",
    steps: [
      {
        send: `/think high question ${index}`,
        expect: { "order.inline": { "body.reasoning.effort": "high" } },
      },
    ],
  }));
  return dirname(write(`fixtures-${count}/cases.json5`, { version: 1, cases }));
}

export function longMessage(bytes: number): string {
  const line = "    see /thinker and a/t:high in https://example.com/think\n";
  return `/think high ${line.repeat(bytes / line.length)}`.slice(0, bytes);
}
