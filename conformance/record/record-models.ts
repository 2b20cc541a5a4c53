import pMap from "p-map";
import { hostVariableOf } from "../../src/config/redact.js";
import { describeUnfilled } from "../../src/config/variables.js";
import { messageOf } from "../../src/errors.js";
import { stampOf } from "../../src/releases/recordings/installed-plugins.js";
import { ownFile, ownFileText, ownRecording, type RecordingKey } from "../../src/releases/recordings/own.js";
import type { Recording } from "../../src/releases/recordings/recording.js";
import { writeOutput } from "../files/output-file.js";
import { providerOf } from "../targets/openclaw/gateway/settings.js";
import type { Plugin } from "../targets/openclaw/install/plugin.js";
import { TargetError } from "../targets/target.js";
import type { Host } from "./host.js";
import { listsFor, needsList } from "./made-up-lists.js";
import { measureModel, NoRequestError } from "./measure-model.js";
import type { Stage, Studio } from "./studio.js";
import { configOf, takesOf, type Take } from "./takes.js";

/** How it went with one model. It is `kept` when a valid recording was there already. */
export type Outcome = { key: RecordingKey } & (
  { status: "recorded" | "kept"; recording: Recording } | { status: "failed"; reason: string }
);

export interface Session {
  studio: Pick<Studio, "stage" | "serve" | "narrowTo">;
  host: Pick<Host, "plugins">;
  /** Whether to record a model that has a valid recording. */
  again?: boolean;
  onOutcome(outcome: Outcome): void;
}

/** Of the bundled providers, only these read fast mode. It costs a turn or two for each model. */
const HAS_FAST_MODE = /^(?:anthropic|claude-cli|minimax|openai|xai)\b/;

function pluginsOf({ host }: Session, { model }: RecordingKey): Plugin[] {
  return host.plugins.filter(({ bundled, providers }) => !bundled && providers.includes(providerOf(model)));
}

async function recordModel(session: Session, stage: Stage, key: RecordingKey): Promise<void> {
  const plugins = pluginsOf(session, key).map(({ root, label }) => ({ root, label, stamp: stampOf(root) }));
  const withFast = HAS_FAST_MODE.test(key.model) || plugins.length > 0 || key.setup.provider !== undefined;
  const measured = await measureModel(stage, key.model, { withFast });
  const recording: Recording = needsList(key) ? { ...measured, fromMadeUpList: true } : measured;

  writeOutput(ownFile(key), ownFileText({ key, plugins, recording }));
  session.onOutcome({ key, status: "recorded", recording });
}

/** Gives the error of each model that could not be recorded. */
async function playTake(session: Session, take: Take): Promise<Map<RecordingKey, unknown>> {
  const errors = new Map<RecordingKey, unknown>();
  const [first, ...others] = take;
  try {
    const stage = await session.studio.stage([first.model, ...others.map(({ model }) => model)], {
      config: configOf(take),
      auth: first.auth,
    });
    const attempt = (key: RecordingKey): Promise<unknown> =>
      recordModel(session, stage, key).catch((error: unknown) => errors.set(key, error));
    await pMap(take, attempt, { concurrency: stage.concurrency });
  } catch (error) {
    if (error instanceof TargetError) throw error;
    for (const key of take) errors.set(key, error);
  }
  return errors;
}

async function recordTake(session: Session, take: Take): Promise<void> {
  for (const [key, error] of await playTake(session, take)) {
    // Another model, or chance, may be at fault. So it gets a second try, as the primary model and alone.
    const isSettled = error instanceof NoRequestError && key === take[0];
    const last = isSettled ? error : (await playTake(session, [key])).get(key);
    if (last) session.onOutcome({ key, status: "failed", reason: messageOf(last).split("\n", 1).join("") });
  }
}

/** Saves each recording as soon as it is made, so that an interrupted run goes on where it stopped. */
export async function recordModels(session: Session, keys: readonly RecordingKey[]): Promise<void> {
  const missing: RecordingKey[] = [];
  for (const key of keys) {
    const labels = pluginsOf(session, key).map(({ label }) => label);
    const own = session.again ? undefined : ownRecording(key, labels);
    const variable = hostVariableOf(key.setup.row?.baseUrl ?? key.setup.provider?.baseUrl);

    if (variable)
      session.onOutcome({
        key,
        status: "failed",
        reason: `Its baseUrl depends on ${describeUnfilled(variable)}.`,
      });
    else if (own?.plugins.length === labels.length)
      session.onOutcome({ key, status: "kept", recording: own.recording });
    else missing.push(key);
  }
  await session.studio.narrowTo(missing.map(({ model }) => model));
  session.studio.serve(listsFor(missing));
  for (const take of takesOf(missing)) await recordTake(session, take);
}
