import { closestTo, didYouMean } from "../../src/config/suggest.js";
import { valuesOf } from "../../src/directives/vocabulary.js";
import { InputError } from "../../src/errors.js";
import { readValue } from "../../src/resolver/layers.js";
import type { Spec } from "../../src/spec/revisions.js";
import { OVERRIDE_KEYS, SETTINGS, withOverride, type Overrides } from "../../src/spec/settings.js";

const KEYS: string[] = Object.values(OVERRIDE_KEYS);

function withPair(session: Overrides, pair: string, spec: Spec): Overrides {
  const [, key, word] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (key === undefined)
    throw new InputError(`--stored takes KEY=VALUE, as in thinkingLevel=high; "${pair}" is not that.`);
  const setting = SETTINGS.find((name) => OVERRIDE_KEYS[name] === key);
  if (!setting) {
    const meant = closestTo(key, KEYS) ?? KEYS.find((name) => name.startsWith(key.toLowerCase().slice(0, 4)));
    throw new InputError(
      `A session stores no "${key}".${didYouMean(meant)} The keys are ${KEYS.join(", ")}.`,
    );
  }
  const value = readValue(setting, word, spec);
  if (value !== undefined) return withOverride(session, setting, value);
  const values = valuesOf(setting, spec);
  throw new InputError(
    `${key} cannot be "${word}".${didYouMean(closestTo(word!, values))} Use one of ${values.join(", ")}.`,
  );
}

/** A session with each `--stored KEY=VALUE` set on top of it. */
export function withStored(session: Overrides, pairs: readonly string[], spec: Spec): Overrides {
  return pairs.reduce((result, pair) => withPair(result, pair, spec), session);
}
