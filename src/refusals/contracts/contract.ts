import { valueAt, type JsonObject } from "../../json.js";
import type { WireFormatName } from "../../providers/provider.js";

/** One thing that a vendor answers 400 to. */
export interface Clause {
  /** Where the vendor itself says so. */
  source: string;
  /** Default: every model. */
  models?: RegExp;
  /** What is wrong with the body, if anything. */
  fault(body: JsonObject): string | undefined;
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
