import { DEFAULTS } from "../../src/models/agents.js";
import { looksLikeKey } from "../../src/config/credentials.js";
import { hostVariableOf, isWireWord } from "../../src/config/redact.js";
import { describeUnfilled } from "../../src/config/variables.js";
import { InputError } from "../../src/errors.js";
import { meaningOf } from "../../src/directives/vocabulary.js";
import { objectAt, isObject, type JsonObject, type Path } from "../../src/json.js";
import { extraBodyOf, PINNABLE } from "../../src/providers/params.js";
import { PROVIDER_KEYS, REQUEST_PARAMS, ROW_KEYS } from "../../src/releases/recordings/model-setup.js";
import type { Context } from "../../src/resolver/context.js";
import { CUTOFF_PARAMS } from "../../src/resolver/model-call.js";
import { specFor } from "../../src/spec/revisions.js";
import { SETTINGS } from "../../src/spec/settings.js";

const AGENT_KEYS = ["thinkingDefault", "fastModeDefault", "verboseDefault", "reasoningDefault"];
const PARAMS = [...REQUEST_PARAMS, ...CUTOFF_PARAMS, "thinking", "fastMode", "fast_mode"];
const COMPAT_KEYS = [
  "thinkingFormat",
  "supportsReasoningEffort",
  "supportedReasoningEfforts",
  "reasoningEffortMap",
  "supportsTools",
];

/** The values of `api` and `thinkingFormat`. */
const FORMAT =
  /^(?:anthropic|azure|bedrock|deepseek|github|google|ollama|openai|openrouter|qwen|together|zai)(?:-[a-z]+){0,2}$/;

/** A vendor's own name for an effort, such as `turbo` or `x-high`. */
const EFFORT_NAME = /^[a-z]{1,12}(?:[-_ ][a-z]{1,12})?$/i;

/** The settings that take a text of the user's choice, with the form that tells it from a secret. */
const OWN_WORDS = new Map([
  ["thinkingLevelMap", EFFORT_NAME],
  ["reasoningEffortMap", EFFORT_NAME],
  ["supportedReasoningEfforts", EFFORT_NAME],
  ["canonicalModelId", /^[\w./-]*claude[\w.:@-]*$/i],
]);

function isKnownWord(text: string): boolean {
  return (
    isWireWord(text) ||
    FORMAT.test(text) ||
    SETTINGS.some((setting) => meaningOf(setting, text.trim(), specFor()))
  );
}

/** Switches, numbers, known words and texts of the setting's own form. Any other text could be a secret. */
function isPlain(value: unknown, ownWord?: RegExp): boolean {
  if (typeof value === "string")
    return isKnownWord(value) || (!looksLikeKey(value) && ownWord?.test(value.trim()) === true);
  if (typeof value !== "object") return true;
  return Object.entries(value ?? {}).every(([key, inner]) => !looksLikeKey(key) && isPlain(inner, ownWord));
}

function plainValuesOf(source: JsonObject, keys: string[]): JsonObject {
  return Object.fromEntries(
    keys
      .filter((key) => key in source && isPlain(source[key], OWN_WORDS.get(key)))
      .map((key) => [key, source[key]]),
  );
}

/** A key for each value that has something in it. */
function withoutEmpty(values: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(values).filter(
      ([, value]) => value !== undefined && !(isObject(value) && Object.keys(value).length === 0),
    ),
  );
}

function paramsAt(config: JsonObject, path: Path | undefined): JsonObject {
  const params = path ? objectAt(config, path) : {};
  const extraBody = objectAt(extraBodyOf(params), []);
  return {
    ...plainValuesOf(params, PARAMS),
    ...withoutEmpty({ extra_body: plainValuesOf(extraBody, PINNABLE) }),
  };
}

function agentSettings({ config, model }: Context, path: Path, modelParams: Path | undefined): JsonObject {
  const entry = withoutEmpty({ params: paramsAt(config, modelParams) });
  return {
    ...plainValuesOf(objectAt(config, path), AGENT_KEYS),
    ...withoutEmpty({
      params: paramsAt(config, [...path, "params"]),
      models: withoutEmpty({ [model.ref]: entry }),
    }),
  };
}

/** A template's placeholder, as in `https://<resource>.example.com`, becomes a name that a client accepts. */
function usableUrl(url: unknown): string | undefined {
  const variable = hostVariableOf(url);
  if (variable) throw new InputError(`The model's baseUrl depends on ${describeUnfilled(variable)}. Set it.`);

  return typeof url === "string" ? url.replace(/[<>${}]/g, "") : undefined;
}

/** A provider's entry or a model's row. */
function entrySettings(config: JsonObject, path: Path, keys: string[]): JsonObject {
  const entry = objectAt(config, path);
  // Of `compat`, too, only the named keys are passed on.
  const { compat: _compat, ...plain } = plainValuesOf(entry, keys);
  return {
    ...plain,
    ...withoutEmpty({ baseUrl: usableUrl(entry.baseUrl), params: paramsAt(config, [...path, "params"]) }),
  };
}

function providerSettings({ config, model: { providerPath, rowPath, id, compat } }: Context): JsonObject {
  const row = rowPath && {
    id,
    ...entrySettings(config, rowPath, ROW_KEYS),
    ...withoutEmpty({ compat: plainValuesOf(compat, COMPAT_KEYS) }),
  };
  return { ...entrySettings(config, providerPath, PROVIDER_KEYS), ...(row && { models: [row] }) };
}

/**
 * The settings that bear on one agent and one model, and nothing else. It is built up from named keys instead of
 * being filtered down, so no credential, channel, hook, plugin or command of the user's can reach a target.
 */
export function allowedConfig(context: Context): JsonObject {
  const { agent, model } = context;
  return withoutEmpty({
    agents: withoutEmpty({
      defaults: agentSettings(context, DEFAULTS, model.sharedParamsPath),
      entries: withoutEmpty({
        main: agent.path && agentSettings(context, agent.path, model.agentParamsPath),
      }),
    }),
    models: withoutEmpty({ providers: withoutEmpty({ [model.provider]: providerSettings(context) }) }),
  });
}
