import { isObject, valueAt, type JsonObject } from "../../json.js";
import type { WireFormatName } from "../../providers/provider.js";
import { CHAT_THINKING_KEYS } from "../../providers/sent-fields.js";

/** One thing that a vendor answers 400 to. */
export interface Clause {
  /** Where the vendor itself says so. */
  source: string;
  /** Default: every model. */
  models?: RegExp;
  /** What is wrong with the request, if anything. There are no headers where only its body is known. */
  fault(body: JsonObject, headers?: Headers): string | undefined;
}

export interface Contract {
  vendor: string;
  /** Proxies speak the same formats by rules of their own, so a contract holds on these hosts alone. */
  host: RegExp;
  clauses: Partial<Record<WireFormatName, Clause[]>>;
}

/** The value at a dotted path. Null counts as absent, because the SDKs allow it for an unset field. */
export function fieldAt(body: JsonObject, path: string): unknown {
  return valueAt(body, path.split(".")) ?? undefined;
}

/** The field is absent or has one of these values. */
export function oneOf(path: string, allowed: readonly string[]): Clause["fault"] {
  return (body) => {
    const value = fieldAt(body, path);
    if (value === undefined || allowed.some((other) => other === value)) return undefined;
    return `${path} must be one of ${allowed.join(", ")}, not ${JSON.stringify(value)}`;
  };
}

/** The field does not have this value. */
export function never(path: string, refused: string): Clause["fault"] {
  return (body) =>
    fieldAt(body, path) === refused ? `this model does not take ${path} "${refused}"` : undefined;
}

/** The field is absent or an object. */
export function objectOnly(path: string): Clause["fault"] {
  return (body) => {
    const value = fieldAt(body, path);
    return value === undefined || isObject(value)
      ? undefined
      : `${path} must be an object, not ${JSON.stringify(value)}`;
  };
}

/** The field is absent, or an object whose `type` has one of these values. */
export function typedObject(path: string, types: readonly string[]): Clause["fault"] {
  return (body) => {
    const lacksType = fieldAt(body, path) !== undefined && fieldAt(body, `${path}.type`) === undefined;
    return (
      objectOnly(path)(body) ?? (lacksType ? `${path}.type is required` : oneOf(`${path}.type`, types)(body))
    );
  };
}

/** The request has none of the thinking controls of other formats, where the vendor refuses unknown fields. */
export function onlyOwnControls(own: readonly string[], prefix = ""): Clause["fault"] {
  return (body) => {
    const foreign = CHAT_THINKING_KEYS.find(
      (key) => !own.includes(key) && fieldAt(body, prefix + key) !== undefined,
    );
    return foreign && `${prefix}${foreign} is not a field of this API`;
  };
}
