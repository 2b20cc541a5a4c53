import { valuesOf } from "../directives/vocabulary.js";
import type { JsonObject } from "../json.js";
import type { WireField } from "../providers/provider.js";
import type { ProviderRequest } from "../providers/request.js";
import type { Context } from "../resolver/context.js";
import { requestFor } from "../resolver/model-call.js";
import type { Remap } from "../resolver/remap.js";
import { resolveSettings, type InlineValues } from "../resolver/resolution.js";
import type { ThinkingLevel } from "../spec/levels.js";

/** What choosing one level does on one model. */
export interface LevelEffect {
  level: ThinkingLevel;
  /** Its name on the menu. Absent when it is not offered. */
  label?: string;
  /** What it becomes when it is stored or configured although it is not offered. */
  remap?: Remap;
  /** The fields of the request that it decides, by dotted path. */
  sends: JsonObject;
  /** The other offered levels that give the very same request. */
  sameAs: ThinkingLevel[];
}

export function sentBy(decided: readonly WireField[]): JsonObject {
  return Object.fromEntries(
    decided.flatMap(({ path, value }) => (value === undefined ? [] : [[path, value]])),
  );
}

function requestWith(context: Context, inline: InlineValues): ProviderRequest {
  return requestFor(context, resolveSettings(context, {}, inline), "");
}

function bodyWith(context: Context, inline: InlineValues): string {
  return JSON.stringify(requestWith(context, inline).body);
}

/** Every level of the revision, offered or not. */
export function levelEffects(context: Context): LevelEffect[] {
  const rows = (valuesOf("thinking", context.spec) as ThinkingLevel[]).map((level) => {
    const settings = resolveSettings(context, {}, { thinking: level });
    const { body, thinking } = requestFor(context, settings, "");
    const label = context.policy.levels.find(({ id }) => id === level)?.label;
    return {
      level,
      label,
      remap: settings.thinking.remap,
      sends: sentBy(thinking),
      body: JSON.stringify(body),
    };
  });
  const offered = rows.filter(({ label }) => label !== undefined);
  return rows.map(({ body, ...row }) => ({
    ...row,
    sameAs: row.remap
      ? []
      : offered.filter((other) => other.body === body && other.level !== row.level).map(({ level }) => level),
  }));
}

/** Why the choice of level changes nothing on a route. */
export interface NoEffect {
  cause: "pinned" | "no-field" | "same-request";
  text: string;
}

/** Undefined when the level has an effect, or there is only one. */
export function whyNoEffect(context: Context): NoEffect | undefined {
  const [first, ...others] = context.policy.levels.map(({ id }) => id);
  if (others.length === 0) return undefined;

  const body = bodyWith(context, { thinking: first });
  if (others.some((thinking) => bodyWith(context, { thinking }) !== body)) return undefined;

  const { thinking } = requestWith(context, {});
  const pinned = thinking.filter(({ rule }) => rule === "compat.extra-body").map(({ path }) => path);
  if (pinned.length > 0) return { cause: "pinned", text: `params.extra_body pins ${pinned.join(" and ")}` };

  return Object.keys(sentBy(thinking)).length === 0
    ? { cause: "no-field", text: "no thinking field is sent" }
    : { cause: "same-request", text: "every level gives the same request" };
}

export function fastHasEffect(context: Context): boolean {
  return bodyWith(context, { fast: "on" }) !== bodyWith(context, { fast: "off" });
}

/** No rule covers the model and no row describes it, so its profile is a guess. */
export function isAssumed({ policy }: Context): boolean {
  return policy.rule === "compat.assumed";
}
