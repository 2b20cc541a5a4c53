import { hostVariableOf } from "../config/redact.js";
import { closestTo } from "../config/suggest.js";
import { valuesOf } from "../directives/vocabulary.js";
import { isObject } from "../json.js";
import { readsAsParam, readValue } from "../resolver/layers.js";
import { isTemplate } from "../resolver/side-turns/hook.js";
import type { Spec } from "../spec/revisions.js";
import type { Setting } from "../spec/settings.js";

/** The values that a key takes. */
export interface Kind {
  accepts(value: unknown): boolean;
  /** Completes "Make it …". */
  expected: string;
  /** The value that a wrong one probably stands for. */
  meant?(value: unknown): unknown;
  /** A wrong value that OpenClaw's schema lets through, so that the gateway still starts. */
  passesSchema?(value: unknown): boolean;
}

export const BOOLEAN: Kind = {
  accepts: (value) => typeof value === "boolean",
  expected: "true or false",
  meant: (value) => (value === "true" || value === "false" ? value === "true" : undefined),
};
export const OBJECT: Kind = { accepts: isObject, expected: "an object" };
export const LIST: Kind = { accepts: Array.isArray, expected: "a list" };
export const TEXT: Kind = { accepts: (value) => typeof value === "string", expected: "a string" };
export const BASE_URL: Kind = {
  accepts: (value) => typeof value === "string" && !hostVariableOf(value),
  expected: "a URL",
};
export const WORD: Kind = {
  accepts: (value) => typeof value === "string" && value !== "",
  expected: "a string that is not empty",
};
export const WORD_OR_NULL: Kind = {
  accepts: (value) => value === null || typeof value === "string",
  expected: "a string or null",
};
export const TEXTS: Kind = {
  accepts: (value) => Array.isArray(value) && value.every((item) => typeof item === "string"),
  expected: "a list of strings",
};
export const SECONDS: Kind = {
  accepts: (value) => typeof value === "number" && value > 0,
  expected: "a number above 0",
  passesSchema: () => true,
};
export const MODEL: Kind = {
  accepts: (value) => typeof value === "string" || isObject(value),
  expected: "a string or { primary, fallbacks }",
};

export function oneOf(words: string[]): Kind {
  return {
    accepts: (value) => words.includes(value as string),
    expected: `one of ${words.join(", ")}`,
    meant: (value) => (typeof value === "string" ? closestTo(value, words) : undefined),
  };
}

/** A setting's own values, exactly: OpenClaw's schema takes no alias and no capital. */
export function levelOf(setting: Setting, spec: Spec, ...others: string[]): Kind {
  const kind = oneOf([...valuesOf(setting, spec), ...others]);
  const meant = (value: unknown): unknown =>
    readValue(setting, typeof value === "boolean" ? (value ? "on" : "off") : value, spec) ??
    kind.meant!(value);
  return { ...kind, meant };
}

/** Whatever the setting's directive would take. The schema takes anything in `params`. */
export function wordFor(setting: Setting, spec: Spec): Kind {
  return {
    ...levelOf(setting, spec),
    accepts: (value) => readValue(setting, value, spec) !== undefined,
    passesSchema: () => true,
  };
}

/** A level or an alias, at a key where the schema takes any string. */
export function levelWord(spec: Spec): Kind {
  const word = wordFor("thinking", spec);

  return {
    ...word,
    accepts: (value) => TEXT.accepts(value) && word.accepts(value),
    passesSchema: (value) => TEXT.accepts(value),
  };
}

/** A hook's mapping may also take its level from the payload, as in `{{payload.level}}`. */
export function mappedLevel(spec: Spec): Kind {
  const word = levelWord(spec);

  return {
    ...word,
    accepts: (value) => word.accepts(value) || (typeof value === "string" && isTemplate(value)),
  };
}

export function fastDefault(spec: Spec): Kind {
  const hasAuto = spec.has("fast.auto");
  return {
    accepts: (value) => typeof value === "boolean" || (hasAuto && value === "auto"),
    expected: hasAuto ? 'true, false or "auto"' : "true or false",
    meant(value) {
      const mode = levelOf("fast", spec).meant!(value);
      return mode === "on" || mode === "off" ? mode === "on" : mode;
    },
  };
}

/** Ollama and Moonshot also read this key as their own switch, which may be `true` or an object. */
export function modelThinking(spec: Spec): Kind {
  const word = wordFor("thinking", spec);

  return {
    ...word,
    accepts: (value) =>
      value === true || isObject(value) || (word.accepts(value) && readsAsParam(value, spec)),
  };
}
