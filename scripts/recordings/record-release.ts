import { recordModels, type Outcome } from "../../conformance/record/record-models.js";
import { Studio } from "../../conformance/record/studio.js";
import { pluginsFor, type Host } from "../../conformance/record/host.js";
import { matchesGlob } from "../../src/glob.js";
import type { RecordingKey } from "../../src/releases/recordings/own.js";
import { keysToShip } from "./plan.js";

/** What globs are matched with: `provider/model`, or `oauth:provider/model`. */
function nameOf({ model, auth }: RecordingKey): string {
  return auth === "oauth" ? `oauth:${model}` : model;
}

function show(outcome: Outcome): void {
  if (outcome.status === "kept") return;
  const detail = outcome.status === "failed" ? `: ${outcome.reason}` : "";
  console.error(`${new Date().toTimeString().slice(0, 8)} ${outcome.status} ${nameOf(outcome.key)}${detail}`);
}

/** Records the models that the globs match, in their order. Those that are recorded already are left as they are. */
export async function recordRelease(host: Host, globs: readonly string[]): Promise<void> {
  const plugins = pluginsFor(
    host,
    globs.map((glob) => glob.replace("oauth:", "")),
  );
  const studio = new Studio(host.release, plugins, console.error);
  try {
    const all = await keysToShip({ ...host, plugins }, studio);
    const keys = new Set(globs.flatMap((glob) => all.filter((key) => matchesGlob(nameOf(key), [glob]))));
    console.error(`${keys.size} models are wanted`);

    await recordModels({ studio, host, onOutcome: show }, [...keys]);
  } finally {
    await studio.close();
  }
}
