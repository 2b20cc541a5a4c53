import { join } from "node:path";
import { listAt, objectAt, valueAt, type JsonObject } from "../../../../src/json.js";
import { catalogRows } from "../../../../src/models/catalog.js";
import { hasTrait } from "../../../../src/spec/traits.js";
import { BRIDGE_ID, PROBE_TOOL, SECOND_TEST_MODEL, TEST_PROVIDER } from "../bridge/contract.js";
import { shortHash } from "../../../../src/short-hash.js";
import { withBridgeChannel } from "./channel-config.js";
import { FAKE_KEY, profileFor } from "./credentials.js";
import { hookConfig } from "./hook-config.js";
import { merged } from "./merged.js";
import { quietConfig } from "./quiet-config.js";
import { idOf, modelsIn, providerOf, type Settings, type Site } from "./settings.js";

/** That of the config which a gateway starts with. */
export const FIRST_REVISION = 1;

function providerRows(settings: Settings): JsonObject {
  const { config, plugin } = settings;
  const testModels = modelsIn(settings).filter((model) => providerOf(model) === TEST_PROVIDER);
  // The name follows the hooks, so that a new profile is a new catalog row to anything that OpenClaw caches.
  const name = shortHash(JSON.stringify([plugin?.profile, plugin?.legacy]));
  const testProvider = {
    api: "openai-completions",
    baseUrl: `https://${TEST_PROVIDER}.example.com/v1`,
    models: testModels.map((model) => ({ id: idOf(model), name, reasoning: true })),
  };
  const rows = merged(
    testModels.length > 0 ? { [TEST_PROVIDER]: testProvider } : {},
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

function roster({ config, agents, otherModels = [] }: Settings, version: string): JsonObject {
  const listed = objectAt(config, ["agents", "entries"]);
  const entries = [...new Set(["main", ...Object.keys(listed), ...agents])].map((id) => {
    const { model: _ownModel, ...entry } = objectAt(listed, [id]);
    const isOnlySpawned = otherModels.length > 0 && id !== "main" && !agents.includes(id);
    return [id, isOnlySpawned ? objectAt(listed, [id]) : entry] as const;
  });
  if (!hasTrait(version, "agentMap")) return { list: entries.map(([id, entry]) => ({ id, ...entry })) };
  return { entries: Object.fromEntries(entries), ...(entries.length > 1 && { ownership: "explicit" }) };
}

/** A session may choose only a model that has an entry. The Codex app-server is a separate program, and is not played. */
function modelEntries(settings: Settings, version: string): JsonObject {
  const agentRuntime = { id: hasTrait(version, "piRuntime") ? "pi" : "openclaw" };
  const entries = modelsIn(settings).flatMap((model) => {
    // The first exchange uses the second test model, and so shows that the release knows the runtime's name.
    const isPinned = providerOf(model) === "openai" || model === SECOND_TEST_MODEL;
    if (isPinned && hasTrait(version, "codexByDefault")) {
      return [[model, { agentRuntime }] as const];
    }
    return settings.sessionModels || settings.otherModels?.length ? [[model, {}] as const] : [];
  });
  return entries.length > 0 ? { agents: { defaults: { models: Object.fromEntries(entries) } } } : {};
}

/** In older releases `llm-task` keeps the config that it was loaded with, and only a change to its own entry reloads it. */
export function reloadsPlugins({ usesLlmTask }: Settings, version: string): boolean {
  return Boolean(usesLlmTask) && hasTrait(version, "llmTaskKeepsConfig");
}

function llmTaskReload(settings: Settings, version: string, revision: number): JsonObject {
  if (!reloadsPlugins(settings, version)) return {};
  return { plugins: { entries: { "llm-task": { config: { timeoutMs: 300_000 + revision } } } } };
}

/** Some releases ask provider plugins for their levels only outside the workspace that they started with. */
function laterWorkspace({ home, version }: Site, revision: number): JsonObject {
  if (revision === FIRST_REVISION || !hasTrait(version, "workspaceLoadsPlugins")) return {};

  return { agents: { defaults: { workspace: join(home, "later-workspace") } } };
}

/** With any tool allowed by name, OpenClaw refuses to call a model that takes no tools. */
function pluginTools({ config = {} }: Settings): JsonObject {
  const hasToolless = catalogRows(config).some(
    ({ path }) => valueAt(config, [...path, "compat", "supportsTools"]) === false,
  );

  return { tools: { alsoAllow: hasToolless ? [] : ["llm-task", PROBE_TOOL] } };
}

/** By profile id. */
export function authProfiles({ plugins }: Site, settings: Settings): Record<string, JsonObject> {
  const providers = new Set((settings.sessionModels ?? [settings.model]).map(providerOf));
  return Object.fromEntries(
    [...providers].flatMap((provider) => {
      const profile = profileFor(provider, settings.auth === "oauth", plugins);
      return profile ? [[`${provider}:${BRIDGE_ID}`, profile]] : [];
    }),
  );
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
    pluginTools(settings),
    laterWorkspace(site, revision),
    modelEntries(settings, site.version),
    llmTaskReload(settings, site.version, revision),
    { ...withBridgeChannel(settings.config), agents },
    hookConfig(settings),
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
