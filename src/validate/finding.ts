import type { Position } from "../json5/source-file.js";
import type { Path } from "../json.js";

/** Something wrong at one path of a config. */
export interface Fault {
  check:
    | "not-a-config"
    | "repeated-key"
    | "invalid-value"
    | "misspelt-key"
    | "misplaced-key"
    | "unsupported-key"
    | "ignored-key"
    | "unresolved-variable"
    | "invalid-model"
    | "no-provider"
    | "unknown-model"
    | "unmatched-entry"
    | "level-not-offered"
    | "not-reasoning"
    | "level-no-effect"
    | "fast-no-effect"
    | "not-carried-out"
    | "retired-model"
    | "not-applied"
    | "shadowed-default"
    | "vendor-refusal";
  severity: "error" | "warning";
  path: Path;
  message: string;
  fix: string;
  /** Where it is written, if the path does not lead there. */
  position?: Position;
}

/** A fault, with where it is written. */
export type ConfigFinding = Omit<Fault, "path" | "position"> & Partial<Position> & { path: string };

function formatKey(key: string | number, position: number): string {
  if (typeof key === "number" || !/^[\w$-]+$/.test(key)) return `[${JSON.stringify(key)}]`;

  return position === 0 ? key : `.${key}`;
}

export function formatPath(path: Path): string {
  return path.map(formatKey).join("");
}
