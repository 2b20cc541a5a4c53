import type { JsonObject } from "../../src/json.js";
import type { RecordingKey } from "../../src/releases/recordings/own.js";
import { merged } from "../targets/openclaw/gateway/merged.js";
import { providerOf } from "../targets/openclaw/gateway/settings.js";

/** A gateway's size is checked between takes, so none may be too long. */
const MOST_MODELS = 24;

/** Models that one config can serve, each as it would be served alone. */
export type Take = [RecordingKey, ...RecordingKey[]];

export function takesOf(keys: readonly RecordingKey[]): Take[] {
  const groups = Map.groupBy(keys, ({ model, auth, setup: { mode, provider, params } }) =>
    JSON.stringify([providerOf(model), auth, mode, provider, params]),
  );

  return [...groups.values()].flatMap((group) => {
    const takes: Take[] = [];
    while (group.length > 0) takes.push(group.splice(0, MOST_MODELS) as Take);
    return takes;
  });
}

/** A config that has the setup of each model, and nothing else. */
export function configOf(take: Take): JsonObject {
  const [{ model, setup }] = take;
  const rows = take.flatMap(({ setup: { row } }) => (row ? [row] : []));
  const providers = { [providerOf(model)]: { ...setup.provider, models: rows } };
  const entries = take.map((key) => [key.model, { params: setup.params }] as const);

  return merged(
    setup.mode ? { models: { mode: setup.mode } } : {},
    setup.provider || rows.length > 0 ? { models: { providers } } : {},
    setup.params ? { agents: { defaults: { models: Object.fromEntries(entries) } } } : {},
  );
}
