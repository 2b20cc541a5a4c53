import { DEFAULTS } from "../../src/models/agents.js";
import { isWireWord } from "../../src/config/redact.js";
import { meaningOf } from "../../src/directives/vocabulary.js";
import { objectAt, isObject, valueAt, type JsonObject, type Path } from "../../src/json.js";
import { extraBodyOf, PINNABLE } from "../../src/providers/params.js";
import type { Context } from "../../src/resolver/context.js";
import { CUTOFF_PARAMS } from "../../src/resolver/model-call.js";
import { specFor } from "../../src/spec/revisions.js";
import { SETTINGS } from "../../src/spec/settings.js";

const AGENT_KEYS = ["thinkingDefault", "fastModeDefault", "verboseDefault", "reasoningDefault"];
const PARAMS = [
  "thinking",
  "think",
  "fastMode",
  "fast_mode",
  ...CUTOFF_PARAMS,
  "serviceTier",
  "service_tier",
];
const ROW_KEYS = ["api", "reasoning", "contextWindow", "maxTokens", "thinkingLevelMap"];
const COMPAT_KEYS = [
  "thinkingFormat",
  "supportsReasoningEffort",
  "supportedReasoningEfforts",
  "reasoningEffortMap",
];

/** The values of `api` and `thinkingFormat`. */
const FORMAT =
  /^(?:anthropic|azure|bedrock|deepseek|github|google|ollama|openai|openrouter|qwen|together|zai)(?:-[a-z]+){0,2}$/;

/** Switches, numbers and known words. Any other text could be a secret, and no setting here needs it. */
function isPlain(value: unknown): boolean {
  if (typeof value !== "string")
    return typeof value !== "object" || Object.values(value ?? {}).every(isPlain);
  return (
    isWireWord(value) ||
    FORMAT.test(value) ||
    SETTINGS.some((setting) => meaningOf(setting, value.trim(), specFor()))
  );
}

function pick(source: JsonObject, keys: string[]): JsonObject {
  return Object.fromEntries(
    keys.filter((key) => key in source && isPlain(source[key])).map((key) => [key, source[key]]),
  );
}

/** A key for each value that has something in it. */
function nonEmpty(values: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(values).filter(
      ([, value]) => value !== undefined && !(isObject(value) && Object.keys(value).length === 0),
    ),
  );
}

function paramsAt(config: JsonObject, path: Path | undefined): JsonObject {
  const params = path ? objectAt(config, path) : {};
  const extraBody = objectAt(extraBodyOf(params), []);
  return { ...pick(params, PARAMS), ...nonEmpty({ extra_body: pick(extraBody, PINNABLE) }) };
}

function agentSettings({ config, model }: Context, path: Path, modelParams: Path | undefined): JsonObject {
  const entry = nonEmpty({ params: paramsAt(config, modelParams) });
  return {
    ...pick(objectAt(config, path), AGENT_KEYS),
    ...nonEmpty({ params: paramsAt(config, [...path, "params"]), models: nonEmpty({ [model.ref]: entry }) }),
  };
}

/** A template's placeholder, as in `https://<resource>.example.com`, becomes a name that a client accepts. */
function usableUrl(url: unknown): string | undefined {
  return typeof url === "string" ? url.replace(/[<>${}]/g, "") : undefined;
}

function providerSettings({ config, model: { providerPath, rowPath, id } }: Context): JsonObject {
  const provider = objectAt(config, providerPath);
  const row = rowPath && {
    id,
    ...pick(objectAt(config, rowPath), ROW_KEYS),
    ...nonEmpty({
      baseUrl: usableUrl(valueAt(config, [...rowPath, "baseUrl"])),
      compat: pick(objectAt(config, [...rowPath, "compat"]), COMPAT_KEYS),
      params: paramsAt(config, [...rowPath, "params"]),
    }),
  };
  return nonEmpty({ ...pick(provider, ["api"]), baseUrl: usableUrl(provider.baseUrl), models: row && [row] });
}

/**
 * The settings that bear on one agent and one model, and nothing else. It is built up from named keys instead of
 * being filtered down, so no credential, channel, hook, plugin or command of the user's can reach a target.
 */
export function allowedConfig(context: Context): JsonObject {
  const { agent, model } = context;
  return nonEmpty({
    agents: nonEmpty({
      defaults: agentSettings(context, DEFAULTS, model.sharedParamsPath),
      entries: nonEmpty({ main: agent.path && agentSettings(context, agent.path, model.agentParamsPath) }),
    }),
    models: nonEmpty({ providers: nonEmpty({ [model.provider]: providerSettings(context) }) }),
  });
}
