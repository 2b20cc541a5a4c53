import * as fc from "fast-check";
import type { JsonObject } from "../../src/json.js";
import { formatRef, type ModelRef } from "../../src/models/catalog.js";
import { API_OF, baseUrlOf } from "../../src/releases/recordings/restates-catalog.js";
import { providerFacts, recordedModels, shippedRecording } from "../../src/releases/recordings/shipped.js";
import type { Batch, Generate } from "./batch.js";
import { CONVERSATION } from "./conversation.js";
import { draw, oneOf } from "./random.js";

/** A provider's settings with rows for these models, as onboarding would write them. */
function restated(release: string, models: ModelRef[]): JsonObject {
  const rows = [...new Map(models.map((model) => [model.id, model])).values()].flatMap((model) => {
    const recording = shippedRecording(release, model);
    if (!recording) return [];

    const baseUrl = baseUrlOf(recording);
    return { id: model.id, api: API_OF[recording.format], baseUrl, reasoning: recording.menu.length > 1 };
  });

  return { api: rows[0]?.api, baseUrl: rows[0]?.baseUrl, models: rows };
}

async function sessionsOn(
  { release, seed, count }: Parameters<Generate>[0],
  hasRows: boolean,
): Promise<Batch[]> {
  const bundled = recordedModels(release).filter(
    ({ provider }) => provider !== "claude-cli" && !providerFacts(release, provider)?.package,
  );
  const uses = await draw(fc.record({ ref: oneOf(...bundled), conversation: CONVERSATION }), seed, count);

  return [...Map.groupBy(uses, ({ ref }) => ref.provider)].map(([provider, group]) => {
    const settings = restated(
      release,
      group.map(({ ref }) => ref),
    );

    return {
      config: hasRows ? { models: { providers: { [provider]: settings } } } : {},
      sessions: group.map(({ ref, conversation }) => ({ model: formatRef(ref), ...conversation })),
    };
  });
}

/** Sessions on the recorded models of the bundled providers. */
export const catalogSessions: Generate = (options) => sessionsOn(options, false);

/** The same, with a row for each model that says no more than its catalog does. */
export const restatedSessions: Generate = (options) => sessionsOn(options, true);
