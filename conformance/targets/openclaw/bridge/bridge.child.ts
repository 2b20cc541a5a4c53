import { valueAt } from "../../../../src/json.js";
import { shared } from "../../../sandbox/contract.js";
import { channel, receive, runHeartbeat } from "./channel.js";
import { claudeRoute } from "./claude-route.js";
import { BRIDGE_ID, type BridgeApi } from "./contract.js";
import { state, type PluginApi } from "./host.js";
import { listModels } from "./list-models.js";
import { replaceProfiles } from "./profiles.js";
import { forgetSessions, readSession, writeSession } from "./sessions.js";
import { registerTestPlugin } from "./test-plugin.js";

function methodsOf(api: PluginApi): BridgeApi {
  return {
    send: (message) => receive(api, message),
    heartbeat: (conversation) => runHeartbeat(api, conversation),
    readSession,
    forgetSessions,
    replaceProfiles,
    seedSession: ({ overrides, ...session }) => writeSession(session, overrides),
    scriptProbe: ({ sessionKey, results }) => void state.probeResults.set(sessionKey, results),
    async loadProviders(pluginId) {
      const { resolvePluginProviders } = await import("openclaw/plugin-sdk/provider-catalog-runtime");
      const query = { config: api.runtime.config.current(), env: process.env, onlyPluginIds: [pluginId] };
      return resolvePluginProviders(query).map(({ id }) => id);
    },
    listModels: ({ pluginIds, apiKey }) => listModels(api.runtime.config.current(), pluginIds, apiKey),
    async loadCatalog({ readOnly }) {
      const { loadModelCatalog } = await import("openclaw/plugin-sdk/agent-runtime");
      await loadModelCatalog({ config: api.runtime.config.current(), readOnly });
    },
    keepChannels: (isOn) => void (process.env.OPENCLAW_SKIP_CHANNELS = isOn ? "0" : "1"),
    liveConfigAt: (path) => valueAt(api.runtime.config.current(), path),
  };
}

export default {
  id: BRIDGE_ID,
  register(api: PluginApi): void {
    api.registerChannel({ plugin: channel });
    api.registerHttpRoute(claudeRoute);
    registerTestPlugin(api);
    // Of all the registrations, only the gateway's live one has its services started.
    api.registerService({
      id: BRIDGE_ID,
      async start(): Promise<void> {
        const link = shared.thinkcheckLink;
        if (!link) return;
        state.api = api;
        Object.assign(link.methods, methodsOf(api));
        await link.call("bridgeReady", undefined);
      },
    });
  },
};
