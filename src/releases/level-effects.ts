import { valuesOf } from "../directives/vocabulary.js";
import type { JsonObject } from "../json.js";
import type { WireField } from "../providers/provider.js";
import type { ProviderRequest } from "../providers/request.js";
import type { Remap } from "../resolver/remap.js";
import type { Turn } from "../resolver/turn.js";
import { sameJson } from "../same-json.js";
import type { ThinkingLevel } from "../spec/levels.js";
import type { Overrides } from "../spec/settings.js";
import { answerAt } from "./release-turns.js";
import type { ServedModel } from "./served-model.js";

/** What choosing one level does on one model. */
export interface LevelEffect {
  level: ThinkingLevel;
  /** Its name on the menu. Absent when it is not offered. */
  label?: string;
  /** What it becomes when it is stored or configured although it is not offered. */
  remap?: Remap;
  /** The fields of the request that it decides, by dotted path. Null when the request is not known. */
  sends: JsonObject | null;
  /** The other offered levels that give the very same request. */
  sameAs: ThinkingLevel[];
}

function sentBy(decided: readonly WireField[]): JsonObject {
  return Object.fromEntries(
    decided.flatMap(({ path, value }) => (value === undefined ? [] : [[path, value]])),
  );
}

/** The thinking and speed fields of a request by dotted path. */
export function sendsOf({ thinking, fast }: ProviderRequest): JsonObject {
  return sentBy([...thinking, ...fast]);
}

function bodyWith(served: ServedModel, stored: Overrides): string | undefined {
  const { request } = answerAt(served, stored);

  return request && JSON.stringify(request.body);
}

/** Every level of the revision, offered or not. None for a model that is not known. */
export function levelEffects(served: ServedModel): LevelEffect[] {
  if (served.basis === "unknown") return [];

  const { spec, policy } = served.context;
  const rows = (valuesOf("thinking", spec) as ThinkingLevel[]).map((level) => {
    const { request, settings } = answerAt(served, { thinkingLevel: level });
    return {
      level,
      label: policy.levels.find(({ id }) => id === level)?.label,
      remap: settings.thinking.remap,
      sends: request ? sentBy(request.thinking) : null,
      body: request && JSON.stringify(request.body),
    };
  });

  const offered = rows.filter(({ label, body }) => label !== undefined && body !== undefined);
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
export function whyNoEffect(served: ServedModel): NoEffect | undefined {
  const [first, ...others] = served.context.policy.levels.map(({ id }) => id);
  const { request } = answerAt(served, { thinkingLevel: first });
  if (!request || others.length === 0) return undefined;

  const body = JSON.stringify(request.body);
  if (others.some((thinkingLevel) => bodyWith(served, { thinkingLevel }) !== body)) return undefined;

  const pinned = request.thinking.filter(({ rule }) => rule === "compat.extra-body").map(({ path }) => path);
  if (pinned.length > 0) return { cause: "pinned", text: `params.extra_body pins ${pinned.join(" and ")}` };

  return Object.keys(sentBy(request.thinking)).length === 0
    ? { cause: "no-field", text: "no thinking field is sent" }
    : { cause: "same-request", text: "every level gives the same request" };
}

/** Whether fast mode is known to leave a turn's request as it would be without it. */
export function fastIsIdle(served: ServedModel, { request, settings }: Turn): boolean {
  const { recording, page } = served;
  const isUnmeasured = recording && !recording.fast && page.policy.rule === "compat.assumed";
  if (!request || settings.fast.value === "off" || isUnmeasured) return false;

  const without = answerAt(served, { thinkingLevel: settings.thinking.value, fastMode: false });
  return sameJson(sentBy(request.fast), sentBy(without.request?.fast ?? []));
}
