import type { JsonObject } from "../../src/json.js";
import { matches, type Matcher } from "../../src/releases/matcher.js";
import { matchesGlob } from "../../src/glob.js";
import type { Finding } from "../report/report.js";

/** A baseline entry that accepts a finding of `certify`. */
export interface Waiver {
  id: string;
  check: string;
  /** Globs over `provider/model`, and levels. Every key that is given must hold. */
  when: { model?: string[]; level?: string[] };
  /** The waiver holds only while the request has these fields, named as in the table of payloads. `{}` is a payload with none. */
  instead?: { fields: Record<string, Matcher> };
  reason: string;
}

/** What a model must go on sending at a level. */
export interface ExpectedPayload {
  model: string;
  level: string;
  fields: JsonObject;
}

export function covers({ when }: Waiver, { model, level }: { model?: string; level?: string }): boolean {
  return (
    (!when.model || (model !== undefined && matchesGlob(model, when.model))) &&
    (!when.level || (level !== undefined && when.level.includes(level)))
  );
}

function hasFields(sent: JsonObject, fields: Record<string, Matcher>): boolean {
  const wanted = Object.entries(fields);
  return wanted.length === 0
    ? Object.keys(sent).length === 0
    : wanted.every(([field, matcher]) => matches(sent[field], matcher));
}

/** `sent` is the payload of the finding's model and level, when it has both. */
export function waives(waiver: Waiver, finding: Finding, sent: JsonObject | undefined): boolean {
  const { check, instead } = waiver;
  return (
    check === finding.check &&
    covers(waiver, finding) &&
    (!instead || (sent !== undefined && hasFields(sent, instead.fields)))
  );
}
