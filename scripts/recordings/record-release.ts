import { recordModels, type Outcome } from "../../conformance/record/record-models.js";
import { Studio } from "../../conformance/record/studio.js";
import { pluginsFor, type Host } from "../../conformance/record/host.js";
import { idOf, providerOf } from "../../conformance/targets/openclaw/gateway/settings.js";
import { matchesGlob } from "../../src/glob.js";
import type { RecordingKey } from "../../src/releases/recordings/own.js";
import { shippedRecording } from "../../src/releases/recordings/shipped.js";
import { keysToShip } from "./plan.js";

export interface Wanted {
  globs: string[];
  again?: boolean;
}

/** What globs are matched with: `provider/model`, or `oauth:provider/model`. */
function nameOf({ model, auth }: RecordingKey): string {
  return auth === "oauth" ? `oauth:${model}` : model;
}

function show(outcome: Outcome): void {
  if (outcome.status === "kept") return;
  const detail = outcome.status === "failed" ? `: ${outcome.reason}` : "";
  console.error(`${new Date().toTimeString().slice(0, 8)} ${outcome.status} ${nameOf(outcome.key)}${detail}`);
}

function isShipped({ release, model, auth }: RecordingKey): boolean {
  return shippedRecording(release, { provider: providerOf(model), id: idOf(model) }, auth) !== undefined;
}

/** Records the models that the globs match. Unless `again` is set, those that are recorded already stay. */
export async function recordRelease(host: Host, { globs, again }: Wanted): Promise<void> {
  const plugins = pluginsFor(
    host,
    globs.map((glob) => glob.replace("oauth:", "")),
  );
  const studio = new Studio(host.release, plugins, console.error);
  try {
    const all = await keysToShip({ ...host, plugins }, studio);
    const keys = all.filter((key) => matchesGlob(nameOf(key), globs) && (again || !isShipped(key)));
    console.error(`${keys.length} models are wanted`);

    await recordModels({ studio, host, again, onOutcome: show }, keys);
  } finally {
    await studio.close();
  }
}
