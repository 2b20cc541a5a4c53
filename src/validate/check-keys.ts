import { DEFAULTS, listedAgents } from "../models/agents.js";
import { didYouMean } from "../config/suggest.js";
import { describeUnfilled, variableIn } from "../config/variables.js";
import { objectAt, isObject, listAt, stringAt, valueAt, type JsonObject, type Path } from "../json.js";
import { isThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { configShape, type Shape } from "./config-shape.js";
import { formatPath, type Fault } from "./finding.js";
import { strayKeyFault } from "./stray-keys.js";
import type { Kind } from "./value-kinds.js";

/** The value itself is left to the excerpt, which hides anything that could be a secret. */
function valueFault(value: unknown, kind: Kind, path: Path): Fault {
  const variable = typeof value === "string" && variableIn(value);
  if (variable) {
    const message = `${formatPath(path)} depends on ${describeUnfilled(variable)}.`;
    return {
      check: "unresolved-variable",
      severity: "warning",
      path,
      message,
      fix: "Set it, or write the value.",
    };
  }
  const starts = kind.passesSchema?.(value);
  const fix = `Make it ${kind.expected}.${didYouMean(JSON.stringify(kind.meant?.(value)))}`;
  return {
    check: "invalid-value",
    severity: starts ? "warning" : "error",
    path,
    message: `${formatPath(path)} has an invalid value${starts ? ", which sets nothing" : ""}.`,
    fix,
  };
}

function* walk(value: unknown, shape: Shape, path: Path, spec: Spec): Generator<Fault> {
  const { kind, keys = {}, each, lacking } = shape;

  if (kind && !kind.accepts(value)) {
    yield valueFault(value, kind, path);
  } else if (lacking) {
    const { isRefused, fix } = lacking;
    const message = `OpenClaw ${spec.release} ${isRefused ? "has no" : "does not read"} ${formatPath(path)}${isRefused ? ", so it refuses the config" : ""}.`;
    yield { check: "unsupported-key", severity: isRefused ? "error" : "warning", path, message, fix };
  } else if (each && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* walk(item, each, [...path, index], spec);
  } else if (isObject(value) && (each || shape.keys)) {
    for (const [key, item] of Object.entries(value)) {
      const inner = each ?? (Object.hasOwn(keys, key) ? keys[key] : undefined);
      const stray = inner ? undefined : strayKeyFault(key, shape, path);
      if (inner) yield* walk(item, inner, [...path, key], spec);
      else if (stray) yield stray;
    }
  }
}

/** Keys that are valid where they stand, and still do not do what they seem to. */
function* ignoredKeys(config: JsonObject): Generator<Fault> {
  const ignored = (path: Path, message: string, fix: string): Fault => ({
    check: "ignored-key",
    severity: "warning",
    path,
    message,
    fix,
  });
  if (isObject(valueAt(config, ["agents", "entries"])) && listAt(config, ["agents", "list"]).length > 0)
    yield ignored(
      ["agents", "list"],
      "agents.list is not read beside agents.entries.",
      "Move its agents to agents.entries.",
    );

  for (const owner of [DEFAULTS, ...listedAgents(config).map(({ path }) => path)]) {
    const thinking = [...owner, "params", "thinking"];
    if (isThinkingLevel(stringAt(config, thinking)))
      yield ignored(
        thinking,
        `${formatPath(thinking)} does not set the thinking level.`,
        `Set ${formatPath(owner)}.thinkingDefault.`,
      );
    for (const key of Object.keys(objectAt(config, [...owner, "models"])).filter(variableIn))
      yield ignored(
        [...owner, "models", key],
        "Variables are not filled in in keys, so this entry matches no model.",
        "Write the model out.",
      );
  }
}

/** Faults of form: wrong values, and keys that are misspelt, misplaced or not in the release. */
export function checkKeys(config: JsonObject, spec: Spec): Fault[] {
  return [...walk(config, configShape(spec), [], spec), ...ignoredKeys(config)];
}
