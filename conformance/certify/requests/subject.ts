import type { JsonObject } from "../../../src/json.js";
import { sameJson } from "../../../src/same-json.js";
import type { ThinkingLevel } from "../../../src/spec/levels.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { CapturedRequest, Picker } from "../../protocol/observation.js";
import type { ModelCheck } from "../check.js";
import type { InspectedModel } from "../inspect/inspect-plugin.js";
import type { Stage } from "./conversation.js";
import type { VendorContract } from "./vendor-contract.js";

/** One request of a conversation. Its fields are by dotted path. */
export interface Sending {
  level: ThinkingLevel;
  stage: Stage;
  request: CapturedRequest;
  /** By their names in lower case. */
  headers?: JsonObject;
  /** All of it but the messages and tools, with `url` and `headers`. */
  whole: JsonObject;
  /** The thinking fields that any known format has. */
  thinking: JsonObject;
  /** Those, and the others that carry the level. */
  fields: JsonObject;
  /** What a report has: those, whatever else follows the level, and misspelt fields. */
  shown: JsonObject;
}

/** A request that was not made, with what the user was told. */
export interface Silence {
  level: ThinkingLevel;
  stage: Stage;
  reply: string;
}

/** What was sent in a conversation. */
export interface Transcript {
  /** The first request of each level, lowest first. */
  sendings: Sending[];
  /** Those of the other stages. */
  later: Sending[];
  silent: Silence[];
  /** The plugin's requests that no mock serves, such as a token exchange. */
  unmocked: string[];
}

/** What a host did with one model. */
export interface Measurement extends Transcript {
  picker: Picker;
  /** Whether the host knew the model only once a config declared it. */
  isDeclared: boolean;
  /** What levels sent instead once their catalog row let them through the host's clamp. */
  unclamped: Partial<Record<ThinkingLevel, JsonObject>>;
}

/** What the checks see that hold for a plugin and a client library alike. */
export interface RequestSubject extends Transcript, Pick<Measurement, "unclamped"> {
  contract: VendorContract;
  /** Absent for a client library. */
  hosted?: HostedSubject;
}

/** What the checks of a plugin on its host see. */
export interface HostedSubject extends Measurement {
  model: InspectedModel;
  spec: Spec;
}

export type RequestCheck = ModelCheck<RequestSubject>;
export type HostedCheck = ModelCheck<HostedSubject>;

/** The sets of levels that send the same, lowest first. */
export function groupsOf(sendings: readonly Sending[]): Sending[][] {
  const groups: Sending[][] = [];
  for (const sending of sendings) {
    const group = groups.find(([first]) => sameJson(first?.fields, sending.fields));
    if (group) group.push(sending);
    else groups.push([sending]);
  }
  return groups;
}

export function only(fields: JsonObject, paths: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([path]) => paths.includes(path)));
}

/** A picker that names no default, as an older host's does, contradicts none. Nor does one that a config sets. */
export function showsDefault({ picker, model }: HostedSubject, wanted: string | undefined): boolean {
  return !wanted || !picker.thinkingDefault || picker.thinkingDefault === wanted || model.hasOwnDefault;
}

export function namesOf(sendings: readonly { level: string }[]): string {
  return sendings.map(({ level }) => level).join(", ");
}

const OCCASIONS: Record<Stage, string> = {
  up: "",
  tool: " after a tool call",
  fast: " in fast mode",
  down: " after a higher level",
};

/** Such as "high after a tool call". */
export function occasionOf({ level, stage }: Sending | Silence): string {
  return level + OCCASIONS[stage];
}

/** Every request of the conversation. */
export function allOf({ sendings, later }: Transcript): Sending[] {
  return [...sendings, ...later];
}
