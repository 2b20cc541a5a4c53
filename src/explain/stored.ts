import { closestTo, didYouMean } from "../config/suggest.js";
import { valuesOf } from "../directives/vocabulary.js";
import { InputError } from "../errors.js";
import { readValue } from "../resolver/layers.js";
import type { Spec } from "../spec/revisions.js";
import { OVERRIDE_KEYS, SETTINGS, withOverride, type Overrides, type Setting } from "../spec/settings.js";

const KEYS: string[] = Object.values(OVERRIDE_KEYS);

function settingOf(key: string): Setting {
  const setting = SETTINGS.find((name) => OVERRIDE_KEYS[name] === key);
  if (setting) return setting;

  const meant = closestTo(key, KEYS) ?? KEYS.find((name) => name.startsWith(key.toLowerCase().slice(0, 4)));
  throw new InputError(`A session stores no "${key}".${didYouMean(meant)} The keys are ${KEYS.join(", ")}.`);
}

/** A value that the user gave for `key`, as its directive would name it. */
export function checkedValue(setting: Setting, key: string, given: unknown, spec: Spec): string {
  const value = readValue(setting, given, spec);
  if (value !== undefined) return value;

  const word = String(given);
  const values = valuesOf(setting, spec);
  throw new InputError(
    `${key} cannot be "${word}".${didYouMean(closestTo(word, values))} Use one of ${values.join(", ")}.`,
  );
}

/** A session with the user's own overrides on top. Each is checked, and stored as its directive would store it. */
export function withStored(session: Overrides, given: Overrides, spec: Spec): Overrides {
  let result = session;

  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;

    const setting = settingOf(key);
    result = withOverride(result, setting, checkedValue(setting, key, value, spec));
  }

  return result;
}
