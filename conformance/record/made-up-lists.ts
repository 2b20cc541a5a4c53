import type { RequestHandler } from "msw";
import type { RecordingKey } from "../../src/releases/recordings/own.js";
import { idOf, providerOf } from "../targets/openclaw/gateway/settings.js";
import { MODEL_LISTS } from "../vendors/model-lists.js";

/** Whether the release can know of the model only from its vendor's list. */
export function needsList({ model, setup }: RecordingKey): boolean {
  return MODEL_LISTS.has(providerOf(model)) && !setup.row;
}

export function listsFor(keys: readonly RecordingKey[]): RequestHandler[] {
  const models = keys.filter(needsList).map(({ model }) => model);

  return [...MODEL_LISTS].flatMap(([provider, list]) => {
    const ids = models.filter((model) => providerOf(model) === provider).map(idOf);
    return ids.length > 0 ? list(ids) : [];
  });
}
