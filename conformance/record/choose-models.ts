import { InputError } from "../../src/errors.js";
import { isGlob, matchesGlob } from "../../src/glob.js";
import { formatRef, splitRef, type ModelRef } from "../../src/models/catalog.js";
import { readModelName } from "../../src/models/choose.js";
import { keyOf } from "../../src/releases/recordings/find-recording.js";
import type { RecordingKey } from "../../src/releases/recordings/own.js";
import type { Scope } from "../../src/releases/scope.js";
import { serveModel } from "../../src/releases/served-model.js";
import { agentsOf, usesOf } from "../../src/releases/uses.js";
import { serveUse } from "../../src/releases/served-use.js";
import { idOf } from "../targets/openclaw/gateway/settings.js";

function distinct(keys: RecordingKey[]): RecordingKey[] {
  return [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()];
}

/** One key for each way in which the config's agents set these models up. */
function keysFor(scope: Scope, models: readonly ModelRef[]): RecordingKey[] {
  const contexts = models.flatMap((model) =>
    agentsOf(scope).map(({ id }) => serveModel(scope, { agent: id, model }).page),
  );

  return distinct(contexts.map((context) => keyOf(scope.release.version, context)));
}

/** The models that the config's agents use, then those that it has entries or rows for. */
export function keysInConfig(scope: Scope): RecordingKey[] {
  const { index, release } = scope;
  const used = agentsOf(scope)
    .flatMap((agent) => usesOf(scope, agent))
    .flatMap((use) => serveUse(scope, use).served ?? [])
    .map(({ page }) => keyOf(release.version, page));
  const entries = index.sharedModels.refs.flatMap((ref) => {
    const reading = readModelName(index, index.findAgent(), scope.spec, formatRef(ref));
    return "ref" in reading ? [reading.ref] : [];
  });

  return distinct([...used, ...keysFor(scope, [...entries, ...index.rows])]);
}

export function keysInCatalog(scope: Scope, catalog: readonly string[]): RecordingKey[] {
  return keysFor(
    scope,
    catalog.flatMap((model) => splitRef(model) ?? []),
  );
}

function namedModel({ index, spec }: Scope, name: string): ModelRef {
  const reading = readModelName(index, index.findAgent(), spec, name);
  if ("fault" in reading) throw new InputError(`${reading.message} ${reading.fix}`);

  return reading.ref;
}

/** What the `-m` patterns select. A name that is no glob, or an alias, need not be among the known ones. */
export function keysMatching(
  scope: Scope,
  patterns: readonly string[],
  known: RecordingKey[],
): RecordingKey[] {
  const selected = patterns.flatMap((pattern) => {
    if (!isGlob(pattern)) return keysFor(scope, [namedModel(scope, pattern)]);

    const found = known.filter(({ model }) =>
      [model, idOf(model)].some((name) => matchesGlob(name, [pattern])),
    );
    if (found.length > 0) return found;
    throw new InputError(
      `-m "${pattern}" matches no model that OpenClaw ${scope.release.version} or the config lists. Name one, as in -m provider/model.`,
    );
  });

  return distinct(selected);
}
