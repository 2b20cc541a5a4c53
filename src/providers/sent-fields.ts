import { isObject, valueAt, type JsonObject } from "../json.js";

/** The thinking controls of a chat request, which `params.extra_body` can replace. */
export const CHAT_THINKING_KEYS = [
  "thinking",
  "reasoning",
  "reasoning_effort",
  "enable_thinking",
  "chat_template_kwargs",
  "think",
  "thinking_budget",
];

/** Where the wire formats keep thinking controls. */
const THINKING_PATHS = [
  ...CHAT_THINKING_KEYS,
  "output_config.effort",
  "generationConfig.thinkingConfig",
  "additionalModelRequestFields.thinking",
  "additionalModelRequestFields.output_config",
  "outputConfig.effort",
  "flags.--effort",
  "env.MAX_THINKING_TOKENS",
];

export const FAST_PATHS = ["service_tier", "speed"];

/** Whether fast mode decides the field. Some providers have a fast model instead of a tier. */
export function isFastPath(path: string): boolean {
  return path === "model" || FAST_PATHS.includes(path);
}

/** These say whether reasoning is shown or replayed, not whether it happens. */
const DISPLAY =
  /(includeThoughts|exclude|summary|display|clear_thinking|preserve_thinking|keep)$|block_binding/;

/** Whether a dotted path into a request's body is a thinking control, or a part of one. */
export function isThinkingPath(path: string): boolean {
  return !DISPLAY.test(path) && THINKING_PATHS.some((root) => path === root || path.startsWith(`${root}.`));
}

export function withoutDisplay(fields: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([path]) => !DISPLAY.test(path)));
}

/** Each value below a dotted path that is no object, with its own path. */
export function flatten(path: string, value: unknown): [string, unknown][] {
  if (isObject(value))
    return Object.entries(value).flatMap(([key, inner]) => flatten(path ? `${path}.${key}` : key, inner));
  return value === undefined ? [] : [[path, value]];
}

function pick(body: JsonObject, paths: string[]): JsonObject {
  return withoutDisplay(
    Object.fromEntries(paths.flatMap((path) => flatten(path, valueAt(body, path.split("."))))),
  );
}

/** A request's thinking controls by dotted path, whatever its format. */
export function thinkingFieldsOf(body: JsonObject): JsonObject {
  return pick(body, THINKING_PATHS);
}

/** A request's thinking and speed controls by dotted path. */
export function sentFieldsOf(body: JsonObject): JsonObject {
  return pick(body, [...THINKING_PATHS, ...FAST_PATHS]);
}
