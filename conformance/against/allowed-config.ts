import { DEFAULTS } from "../../src/config/agents.js";
import { objectAt } from "../../src/config/catalog.js";
import { isObject, valueAt, type JsonObject, type Path } from "../../src/json.js";
import type { Context } from "../../src/resolver/context.js";

const AGENT_KEYS = ["thinkingDefault", "fastModeDefault", "verboseDefault", "reasoningDefault"];
const PARAMS = [
  "thinking",
  "think",
  "fastMode",
  "fast_mode",
  "fastAutoOnSeconds",
  "serviceTier",
  "service_tier",
];
const EXTRA_BODY = [
  "reasoning_effort",
  "reasoning",
  "thinking",
  "enable_thinking",
  "chat_template_kwargs",
  "service_tier",
  "tool_choice",
];
const ROW_KEYS = ["api", "reasoning", "contextWindow", "maxTokens", "thinkingLevelMap"];
const COMPAT_KEYS = [
  "thinkingFormat",
  "supportsReasoningEffort",
  "supportedReasoningEfforts",
  "reasoningEffortMap",
];

/** Switches, numbers and short words. Anything else could be a secret, and no setting here needs it. */
function isPlain(value: unknown): boolean {
  if (typeof value === "string") return /^[a-z]+(?:[ _-][a-z]+){0,2}$/i.test(value) && value.length <= 24;
  return typeof value !== "object" || value === null || Object.values(value).every(isPlain);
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
  const extraBody = objectAt(params, ["extra_body" in params ? "extra_body" : "extraBody"]);
  return { ...pick(params, PARAMS), ...nonEmpty({ extra_body: pick(extraBody, EXTRA_BODY) }) };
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
