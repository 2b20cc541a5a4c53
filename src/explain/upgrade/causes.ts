import type { Path } from "../../json.js";
import type { PageDifference } from "../../releases/release-behaviour.js";
import type { Scope } from "../../releases/scope.js";
import type { Resolution } from "../../resolver/resolution.js";
import { sameJson } from "../../same-json.js";
import { settingsOf, type PlayedUse } from "./use-state.js";

/** A key by its last words and its line, such as `params.thinking (line 4)`. */
function nameKey({ loaded }: Scope, path: Path): string {
  const name = path.slice(path.at(-2) === "params" ? -2 : -1).join(".");
  const position = loaded?.locate(path);
  if (!position) return name;

  return `${name} (${position.file === loaded?.configFile ? "line " : `${position.file}:`}${position.line})`;
}

function layerCause(scope: Scope, before: Resolution, after: Resolution): string {
  const [old, now] = [before.winner.path, after.winner.path];
  const isStillRead = after.layers.some(({ path, value }) => value !== undefined && sameJson(path, old));

  if (old && now && isStillRead) return `${nameKey(scope, now)} now beats ${nameKey(scope, old)}`;
  if (isStillRead || before.winner.rule === "compaction.session-level")
    return `the ${after.winner.name} now decides`;
  if (old) return `${nameKey(scope, old)} is no longer read`;
  return now ? `${nameKey(scope, now)} is now read` : `the ${after.winner.name} has changed`;
}

function valueCause(scope: Scope, before: Resolution, after: Resolution): string | [] {
  if (before.value === after.value) return [];

  const asked = after.winner.value;
  if (before.winner.value !== asked) {
    const isSameKey = after.winner.path && sameJson(before.winner.path, after.winner.path);
    return isSameKey ? "it takes over the chat's level" : layerCause(scope, before, after);
  }
  if (before.remap && after.remap) return `${asked}, which is not offered, now becomes ${after.value}`;
  return `the model ${after.remap ? "no longer offers" : "now offers"} ${asked}`;
}

function modelCause(before: PlayedUse, { use, served }: PlayedUse): string | [] {
  const { ref } = served.context.model;
  if (before.served.context.model.ref === ref) return [];

  const isOtherKey = use.side && !sameJson(before.use.name.path, use.name.path);
  if (use.side && isOtherKey) return `its model now comes from the ${use.side.model.name}`;

  return use.name.path ? `"${use.name.text}" now means ${ref}` : "OpenClaw has another default model";
}

/** The deviations that a turn has and the other has not. */
function deviationCauses(label: string, own: PageDifference[], others: PageDifference[]): string[] {
  return own
    .filter(({ deviation }) => deviation && !others.some((other) => other.deviation === deviation))
    .map(({ deviation, reason }) => `${label}. ${reason}   [${deviation}]`);
}

/** Why a use comes to something else on the later release. */
export function causesOf(scope: Scope, before: PlayedUse, after: PlayedUse): string[] {
  const [old, now] = [before.answer, after.answer];
  const causes = [
    modelCause(before, after),
    ...settingsOf(after.use).map((setting) =>
      valueCause(scope, old.settings[setting], now.settings[setting]),
    ),
    deviationCauses("a fault is gone", old.page, now.page),
    deviationCauses("of a new fault", now.page, old.page),
  ].flat();

  return causes.length > 0 ? [...new Set(causes)] : ["the release builds this request otherwise"];
}
