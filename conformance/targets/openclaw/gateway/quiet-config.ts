import { dirname, join } from "node:path";
import type { JsonObject } from "../../../../src/json.js";
import { hasTrait, type Trait } from "../../../../src/spec/traits.js";
import { BRIDGE_ID, OWNER_NUMBER } from "../bridge/contract.js";
import { configFile } from "./environment.js";
import { merged } from "./merged.js";
import type { Site } from "./settings.js";

/** They are built and described for every request, and none bears on thinking. Web search and sub-agents do, and stay. */
const BULKY_TOOLS =
  `ask_user automations computer conversations_list conversations_send conversations_turn create_goal dashboard gateway
  get_goal image_generate mobile_ui music_generate node_inference nodes openclaw pdf plugins portal progress_card secrets
  sessions sessions_history sessions_list sessions_search skill_workshop terminal theme transcripts tts update_goal
  video_generate view_image web_fetch`.split(/\s+/);

function commonConfig({ home, port, token, plugins, denied }: Site): JsonObject {
  const ids = [BRIDGE_ID, ...plugins.map(({ id }) => id)];
  const added = plugins.filter(({ bundled }) => !bundled).map(({ root }) => root);
  return {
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
    plugins: {
      allow: ids,
      // A gateway tries to install this search plugin when it sees an OpenRouter key.
      deny: ["perplexity", ...denied],
      load: { paths: [join(home, BRIDGE_ID), ...added] },
      slots: { memory: "none" },
      entries: {
        ...Object.fromEntries(plugins.map(({ id, setup }) => [id, { enabled: true, config: setup?.config }])),
        [BRIDGE_ID]: { enabled: true, hooks: { allowConversationAccess: true } },
      },
    },
    agents: { defaults: { skipBootstrap: true, skills: [], heartbeat: { every: "0m" } } },
  };
}

/** What a release needs for each of its traits. One without the trait may refuse the keys. */
function traitConfigs({ version, home }: Site): [Trait, JsonObject][] {
  // A path of the usual shape spares OpenClaw a search for the database's owner at each access.
  const store = join(dirname(configFile(home)), "apart", "agents", "{agentId}", "sessions", "sessions.json");
  return [
    // By default sessions share a database with credentials, and each write makes a new process read those again.
    ["sqliteSessions", { session: { store } }],
    ["migratesUnstampedConfig", { meta: { lastTouchedVersion: version } }],
    // Scripted answers call tools by name.
    ["hidesTools", { tools: { toolSearch: false, codeMode: false } }],
    ["bulkyTools", { tools: { deny: BULKY_TOOLS } }],
    ["catalogRefresh", { models: { catalogRefresh: { enabled: false } } }],
    ["priceRefresh", { models: { pricing: { enabled: false } } }],
    // Side calls to a small model would look like the turn.
    ["utilityModel", { agents: { defaults: { utilityModel: "" } } }],
    ["modelSelectionScope", { agents: { defaults: { modelSelectionScope: "session" } } }],
    ["reloadDebounce", { gateway: { reload: { debounceMs: 0 } } }],
  ];
}

/** The config beneath every scenario's: the bridge is loaded, and whatever would make side calls is off. */
export function quietConfig(site: Site): JsonObject {
  const needed = traitConfigs(site).filter(([trait]) => hasTrait(site.version, trait));
  return merged(commonConfig(site), ...needed.map(([, config]) => config));
}
