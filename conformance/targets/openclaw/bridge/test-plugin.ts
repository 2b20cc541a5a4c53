import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { TestPlugin } from "../../../protocol/scenario.js";
import { BRIDGE_ID, PROBE_TOOL, TEST_PLUGIN_FILE, TEST_PROVIDER, type SessionRef } from "./contract.js";
import { state, type PluginApi } from "./host.js";
import { writeSession } from "./sessions.js";

function current(): TestPlugin {
  return JSON.parse(readFileSync(join(homedir(), TEST_PLUGIN_FILE), "utf8")) as TestPlugin;
}

/** Registers what a scenario scripts: the test provider's hooks, trace lines and the probe tool. */
export function registerTestPlugin(api: PluginApi): void {
  api.registerProvider({
    id: TEST_PROVIDER,
    label: TEST_PROVIDER,
    auth: [],
    resolveThinkingProfile: () => current().profile,
    supportsXHighThinking: () => current().legacy?.supportsXHighThinking,
    isBinaryThinking: () => current().legacy?.isBinaryThinking,
    resolveDefaultThinkingLevel: () => current().legacy?.resolveDefaultThinkingLevel,
  });

  // The bundled Active Memory plugin records its lines in this hook and this field too.
  api.on("before_prompt_build", async (_event, { agentId, sessionKey }) => {
    const lines = current().traceLines;
    if (!lines || !agentId || !sessionKey) return;
    await writeSession({ agentId, sessionKey }, { pluginDebugEntries: [{ pluginId: BRIDGE_ID, lines }] });
  });

  api.registerTool(probeTool, { name: PROBE_TOOL });
}

function probeTool({ sessionKey = "" }: Partial<SessionRef>): object {
  return {
    name: PROBE_TOOL,
    label: "Probe",
    description: "Looks something up.",
    parameters: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
    execute(): Promise<object> {
      const { output = "ok", error } = state.probeResults.get(sessionKey)?.shift() ?? {};
      if (error !== undefined) return Promise.reject(new Error(error));
      return Promise.resolve({ content: [{ type: "text", text: output }], details: {} });
    },
  };
}
