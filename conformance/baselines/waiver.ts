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
  /** The waiver holds only while the request has these fields, named as in the table of payloads. */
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

/** `sent` is the payload of the finding's model and level, when it has both. */
export function waives(waiver: Waiver, finding: Finding, sent: JsonObject | undefined): boolean {
  return (
    waiver.check === finding.check &&
    covers(waiver, finding) &&
    Object.entries(waiver.instead?.fields ?? {}).every(
      ([field, wanted]) => sent && matches(sent[field], wanted),
    )
  );
}
