import * as v from "valibot";
import { ProfileSchema, type HookCheck } from "./subject.js";

export const shape: HookCheck = {
  id: "profile.shape",
  faults({ answer: { value } }) {
    const [issue] = v.safeParse(v.optional(ProfileSchema), value).issues ?? [];
    if (!issue) return [];
    return [
      {
        severity: "error",
        message: `the profile is malformed at ${v.getDotPath(issue) ?? "its top"}: ${issue.message}`,
        evidence: `The hook returned ${JSON.stringify(value)}.`,
        fix: "Return { levels: [{ id, label?, rank? }], defaultLevel? }, or undefined.",
      },
    ];
  },
};
