import type { Position } from "../json5/source-file.js";
import type { Path } from "../json.js";

/** Something wrong at one path of a config. */
export interface Fault {
  check:
    | "invalid-value"
    | "misspelt-key"
    | "misplaced-key"
    | "unsupported-key"
    | "ignored-key"
    | "unresolved-variable"
    | "invalid-model"
    | "no-provider"
    | "unknown-model"
    | "level-not-offered"
    | "not-reasoning"
    | "level-no-effect"
    | "fast-no-effect"
    | "shadowed-default"
    | "vendor-refusal";
  severity: "error" | "warning";
  path: Path;
  message: string;
  fix: string;
}

/** A fault, with where it is written. */
export type ConfigFinding = Omit<Fault, "path"> & Partial<Position> & { path: string };

export function formatPath(path: Path): string {
  return path
    .map((key, index) =>
      typeof key === "string" && /^[\w$-]+$/.test(key)
        ? index > 0
          ? `.${key}`
          : key
        : `[${JSON.stringify(key)}]`,
    )
    .join("");
}
