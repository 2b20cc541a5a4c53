import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../examples/plugin/openclaw.plugin.json" with { type: "json" };
import { packagePath } from "../../src/package-root.js";
import { scratchPath } from "./inputs.js";
import { CLI, timeInTurns, type Row } from "./measure.js";

const EXAMPLE = packagePath("examples", "plugin");
const MANY_MODELS = 70;

function timed(work: string, args: string[], rounds: number): Row[] {
  const [time = 0] = timeInTurns([[CLI, "certify", ...args, "--target", "openclaw@2026.9.6"]], rounds);

  return [{ work, measured: `${(time / 1000).toFixed(1)} s` }];
}

/** The example plugin, with its model of six levels this many times over. */
function writeLargePlugin(count: number): string {
  const folder = scratchPath("large-plugin");
  const large = structuredClone(manifest);
  const { acme } = large.modelCatalog.providers;

  acme.models = acme.models
    .slice(0, 1)
    .flatMap((graded) => Array.from({ length: count }, (_, index) => ({ ...graded, id: `graded-${index}` })));
  cpSync(EXAMPLE, folder, { recursive: true });
  writeFileSync(join(folder, "openclaw.plugin.json"), JSON.stringify(large));
  return folder;
}

export const exampleRows = (): Row[] => timed("certify examples/plugin", [EXAMPLE], 3);

export const profileOnlyRows = (): Row[] => timed("certify --profile-only", [EXAMPLE, "--profile-only"], 3);

export const largeCatalogRows = (): Row[] =>
  timed(`certify, ${MANY_MODELS} models of six levels`, [writeLargePlugin(MANY_MODELS)], 1);
