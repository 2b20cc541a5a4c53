import { dirname, join } from "node:path";
import { objectAt, isObject, listAt, valueAt, type JsonObject } from "../../../../src/json.js";
import { inRange, isModern } from "../../../../src/spec/releases.js";
import { TEST_MODEL, type Scenario } from "../../../protocol/scenario.js";
import { BRIDGE_ID, OWNER_NUMBER, TEST_PROVIDER } from "../bridge/contract.js";
import { shortHash } from "../install/cache.js";
import type { Plugin } from "../install/plugin.js";
import { FAKE_KEY, profileFor } from "./credentials.js";
import { configFile } from "./environment.js";

/** Everything that a scenario puts into the gateway's config at one moment. */
export interface Settings extends Pick<Scenario, "model" | "config" | "auth" | "plugin"> {
  /** The agents that act, whether or not the config lists them. */
  agents: string[];
  usesPicker?: boolean;
  usesLlmTask?: boolean;
  heartbeat?: { prompt: string; to: string };
}

/** What stays the same for as long as a gateway runs. */
export interface Site {
  version: string;
  home: string;
  port: number;
  token: string;
  plugins: Plugin[];
  /** Plugins that the gateway must not try to install. */
  denied: string[];
}

export function providerOf(model: string): string {
  return model.split("/", 1).join("").toLowerCase();
}

function merged(...layers: JsonObject[]): JsonObject {
  const result = new Map<string, unknown>();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const below = result.get(key);
    result.set(key, isObject(below) && isObject(value) ? merged(below, value) : value);
  }
  return Object.fromEntries(result);
}

/** Their schemas are two thirds of each request, and none bears on thinking. Web search and sub-agents do, and stay. */
const BULKY_TOOLS =
  `ask_user automations computer dashboard image_generate mobile_ui music_generate nodes plugins portal
  progress_card secrets sessions skill_workshop theme transcripts video_generate`.split(/\s+/);

function quietConfig({ version, home, port, token, plugins, denied }: Site): JsonObject {
  const ids = [BRIDGE_ID, ...plugins.map(({ id }) => id)];
  const added = plugins.filter(({ bundled }) => !bundled).map(({ root }) => root);
  const common = {
    gateway: {
      mode: "local",
      bind: "loopback",
      port,
      auth: { mode: "token", token },
      controlUi: { enabled: false },
    },
    update: { checkOnStart: false },
    discovery: { mdns: { mode: "off" } },
    logging: { file: join(home, "gateway.log") },
    channels: { [BRIDGE_ID]: { enabled: true } },
    commands: { ownerAllowFrom: [`${BRIDGE_ID}:${OWNER_NUMBER}`] },
    tools: { alsoAllow: ["llm-task"] },
    plugins: {
      allow: ids,
      // A gateway tries to install this search plugin when it sees an OpenRouter key.
      deny: ["perplexity", ...denied],
      load: { paths: [join(home, BRIDGE_ID), ...added] },
      slots: { memory: "none" },
      entries: {
        ...Object.fromEntries(ids.map((id) => [id, { enabled: true }])),
        [BRIDGE_ID]: { enabled: true, hooks: { allowConversationAccess: true } },
      },
    },
    agents: { defaults: { skipBootstrap: true, skills: [], heartbeat: { every: "0m" } } },
  };
  // Without `utilityModel`, side calls to a small model would look like the turn.
  // Tool search and code mode would hide the tools that scripted answers call.
  const modern = {
    // By default sessions share a database with credentials, and each write makes a new process read those again.
    session: { store: join(dirname(configFile(home)), "sessions", "{agentId}", "sessions.json") },
    // Without this mark a start treats the config as an old one, migrates it, and then looks at every bundled provider.
    meta: { lastTouchedVersion: version },
    tools: { toolSearch: false, codeMode: false, deny: BULKY_TOOLS },
    models: { catalogRefresh: { enabled: false } },
    agents: { defaults: { utilityModel: "" } },
  };
  const older = { models: { pricing: { enabled: false } }, gateway: { reload: { debounceMs: 0 } } };
  return merged(common, isModern(version) ? modern : older);
}

function providerRows({ model, config, plugin }: Settings): JsonObject {
  // The name follows the hooks, so that a new profile is a new catalog row to anything that OpenClaw caches.
  const name = shortHash(JSON.stringify([plugin?.profile, plugin?.legacy]));
  const testProvider = {
    api: "openai-completions",
    baseUrl: `https://${TEST_PROVIDER}.example.com/v1`,
    models: [{ id: TEST_MODEL.slice(TEST_PROVIDER.length + 1), name, reasoning: true }],
  };
  const rows = merged(
    providerOf(model) === TEST_PROVIDER ? { [TEST_PROVIDER]: testProvider } : {},
    objectAt(config, ["models", "providers"]),
  );
  return Object.fromEntries(
    Object.keys(rows).map((id) => {
      const models = listAt(rows, [id, "models"]).map((row) => ({
        name: valueAt(row, ["id"]),
        ...(row as object),
      }));
      return [id, { ...objectAt(rows, [id]), apiKey: FAKE_KEY, models }];
    }),
  );
}

function roster({ config, agents }: Settings, version: string): JsonObject {
  const listed = objectAt(config, ["agents", "entries"]);
  const entries = [...new Set(["main", ...Object.keys(listed), ...agents])].map((id) => {
    const { model: _ownModel, ...entry } = objectAt(listed, [id]);
    return [id, entry] as const;
  });
  if (!isModern(version)) return { list: entries.map(([id, entry]) => ({ id, ...entry })) };
  return { entries: Object.fromEntries(entries), ...(entries.length > 1 && { ownership: "explicit" }) };
}

/** OpenAI models default to the Codex app-server, a separate program with menus of its own. */
function embeddedRuntimePin({ model }: Settings, version: string): JsonObject {
  if (providerOf(model) !== "openai" || inRange(version, { before: "2026.5.12" })) return {};
  return { agents: { defaults: { models: { [model]: { agentRuntime: { id: "openclaw" } } } } } };
}

/** In older releases `llm-task` keeps the config that it was loaded with, and only a change to its own entry reloads it. */
export function reloadsPlugins({ usesLlmTask }: Settings, version: string): boolean {
  return Boolean(usesLlmTask) && !isModern(version);
}

function llmTaskReload(settings: Settings, version: string, revision: number): JsonObject {
  if (!reloadsPlugins(settings, version)) return {};
  return { plugins: { entries: { "llm-task": { config: { timeoutMs: 300_000 + revision } } } } };
}

/** By profile id. */
export function authProfiles({ plugins }: Site, { model, auth }: Settings): Record<string, JsonObject> {
  const provider = providerOf(model);
  const profile = profileFor(provider, auth === "oauth", plugins);
  return profile ? { [`${provider}:${BRIDGE_ID}`]: profile } : {};
}

export const REVISION_PATH = ["agents", "defaults", "heartbeat", "timeoutSeconds"];

/**
 * Each revision has another heartbeat timeout. Any change there is reloaded in full and logged, while some other
 * changes are taken in silence, which cannot be told from a reload that never came.
 */
export function gatewayConfig(site: Site, settings: Settings, revision: number): JsonObject {
  const { entries: _entries, ...agents } = objectAt(settings.config, ["agents"]);
  const heartbeat = settings.heartbeat && { ...settings.heartbeat, every: "365d", target: BRIDGE_ID };
  return merged(
    quietConfig(site),
    embeddedRuntimePin(settings, site.version),
    llmTaskReload(settings, site.version, revision),
    { ...settings.config, agents },
    {
      models: { providers: providerRows(settings) },
      agents: {
        ...roster(settings, site.version),
        defaults: {
          model: { primary: settings.model },
          heartbeat: { ...heartbeat, timeoutSeconds: 3600 + revision },
        },
      },
    },
  );
}
