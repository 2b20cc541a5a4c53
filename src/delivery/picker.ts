import { normalizeThinkingLevel } from "../directives/vocabulary.js";
import type { Context } from "../resolver/context.js";
import { readValue } from "../resolver/layers.js";
import { optionsOf } from "../resolver/policy.js";
import { resolveSetting, type Reason } from "../resolver/resolution.js";
import { refuseUnsupported, type Outcome } from "../resolver/store-directives.js";
import { OVERRIDE_KEYS, SETTINGS, withOverride, type Overrides } from "../spec/settings.js";
import { invalidValueHint } from "../resolver/acknowledgements.js";
import type { Reply } from "../resolver/reply.js";

export interface PickerRow {
  thinkingLevels: { id: string; label: string }[];
  thinkingOptions: string[];
  thinkingDefault: string;
}

/** What the gateway gives a client to draw the picker from. */
export function pickerRow(context: Context): PickerRow {
  return {
    thinkingLevels: context.policy.levels.map(({ id, label }) => ({ id, label })),
    thinkingOptions: optionsOf(context.policy),
    thinkingDefault: resolveSetting(context, "thinking", {}).value,
  };
}

/** The refusal of a level that is chosen anywhere but in a message. */
export function refuseChoice(context: Context, word: string, why: Reason[]): Reply | undefined {
  const level = normalizeThinkingLevel(word, context.spec);
  return level
    ? refuseUnsupported(context, level, why)
    : invalidValueHint("thinking", word, optionsOf(context.policy));
}

type Patch = { [Key in keyof Overrides]?: Overrides[Key] | null };

function refuseScope({ sender: { scope = "admin" }, spec }: Context, patch: Patch): Reply | undefined {
  const writeIsEnough = spec.has("picker.write-scope") && patch.verboseLevel === undefined;
  if (scope === "admin" || (scope === "write" && writeIsEnough) || Object.keys(patch).length === 0)
    return undefined;
  return {
    text: `This change needs operator.${writeIsEnough ? "write" : "admin"}.`,
    rule: "picker.write-scope",
    facts: [],
  };
}

/** `sessions.patch`: null clears an override. It has a reply only when it is refused. */
export function patchSession(context: Context, before: Overrides, patch: Patch): Outcome {
  const why: Reason[] = [];
  const refusal =
    refuseScope(context, patch) ??
    (patch.thinkingLevel ? refuseChoice(context, patch.thinkingLevel, why) : undefined);
  if (refusal) return { replies: [refusal], session: before, why };
  let session = before;
  for (const setting of SETTINGS) {
    const choice = patch[OVERRIDE_KEYS[setting]];
    if (choice !== undefined)
      session = withOverride(session, setting, readValue(setting, choice, context.spec));
  }
  return { replies: [], session, why };
}
