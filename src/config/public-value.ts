import { isObject, type JsonObject, type Path } from "../json.js";
import { THINKING_LEVELS } from "../spec/levels.js";
import { credentialsIn, isCredentialName, looksLikeKey, REDACTED } from "./credentials.js";
import { endsInPrivateKey, redact } from "./redact.js";
import { substitute, variablesIn, type Lookup } from "./variables.js";

/** Variables are looked up only where they can bear on thinking. */
const TAKE_VARIABLES = [
  "agents",
  "bindings",
  "channels",
  "cron",
  "hooks",
  "meta",
  "models",
  "plugins",
  "session",
  "talk",
  "tools",
];

const MODEL_REF = /^[a-z][a-z\d-]*\/[\w./:@-]+$/;

function isPlainlyASetting(value: string): boolean {
  return THINKING_LEVELS.some((level) => level === value) || (MODEL_REF.test(value) && !looksLikeKey(value));
}

/** A lookup that finds nothing for a variable that holds a credential, going by its name, its use or its look. */
function withoutCredentials(lookup: Lookup, config: JsonObject): Lookup {
  let usedAsCredentials: Set<string> | undefined;

  return (name) => {
    const value = lookup(name);
    if (value === undefined || isPlainlyASetting(value)) return value;

    usedAsCredentials ??= new Set([...credentialsIn(config)].flatMap(variablesIn));
    const isKey = !/[/.]/.test(value) && looksLikeKey(value);

    return isCredentialName(name) || usedAsCredentials.has(name) || isKey ? undefined : value;
  };
}

/** A frozen copy of a config, with its variables filled in and its credentials left out. */
export function publicValue(config: JsonObject, lookup: Lookup): JsonObject {
  const publicLookup = withoutCredentials(lookup, config);

  function copyText(text: string, path: Path): string {
    const isFilled = text.includes("${") && TAKE_VARIABLES.includes(String(path[0]));

    return redact(isFilled ? substitute(text, publicLookup) : text, path);
  }

  function copyMember(key: string, value: unknown, parent: Path): [string, unknown] {
    const path = [...parent, key];

    return endsInPrivateKey(path) ? [REDACTED, REDACTED] : [key, copy(value, path)];
  }

  function copy(value: unknown, path: Path): unknown {
    if (typeof value === "string") return copyText(value, path);
    if (Array.isArray(value)) return Object.freeze(value.map((item, index) => copy(item, [...path, index])));
    if (!isObject(value)) return value;

    const members = Object.entries(value).map(([key, item]) => copyMember(key, item, path));
    return Object.freeze(Object.fromEntries(members));
  }

  return copy(config, []) as JsonObject;
}
