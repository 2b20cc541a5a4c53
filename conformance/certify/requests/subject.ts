import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "../../../src/json.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { ThinkingLevel } from "../../../src/spec/levels.js";
import type { CapturedRequest, Picker } from "../../protocol/observation.js";
import type { ModelCheck } from "../check.js";
import type { InspectedModel } from "../inspect/inspect-plugin.js";

/** What one level sent. */
export interface Sending {
  level: ThinkingLevel;
  request: CapturedRequest;
  /** The thinking fields that any known format has. */
  thinking: JsonObject;
  /** Those, and whatever else in the request follows the level. */
  fields: JsonObject;
}

/** What a host did with one model. */
export interface Measurement {
  picker: Picker;
  /** In the order of the host's own ranks. */
  sendings: Sending[];
  /** Offered levels that made no request, with what the user was told. */
  silent: { level: ThinkingLevel; reply: string }[];
  /** The plugin's requests that no mock serves, such as a token exchange. */
  unmocked: string[];
  /** Whether the host knew the model only once a config declared it. */
  isDeclared: boolean;
  /** What levels sent instead once their catalog row let them through the host's clamp. */
  unclamped: Partial<Record<ThinkingLevel, JsonObject>>;
}

export interface RequestSubject extends Measurement {
  model: InspectedModel;
  spec: Spec;
}

export type RequestCheck = ModelCheck<RequestSubject>;

/** The sets of levels that send the same, lowest first. */
export function groupsOf(sendings: readonly Sending[]): Sending[][] {
  const groups: Sending[][] = [];
  for (const sending of sendings) {
    const group = groups.find(([first]) => isDeepStrictEqual(first!.fields, sending.fields));
    if (group) group.push(sending);
    else groups.push([sending]);
  }
  return groups;
}

/** A picker that names no default, as an older host's does, contradicts none. */
export function showsDefault({ thinkingDefault }: Picker, wanted: string | undefined): boolean {
  return !wanted || !thinkingDefault || thinkingDefault === wanted;
}

export function namesOf(sendings: readonly { level: string }[]): string {
  return sendings.map(({ level }) => level).join(", ");
}
