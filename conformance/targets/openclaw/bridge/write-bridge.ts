import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { childScript } from "../../../sandbox/sandbox.js";
import { BRIDGE_ID, PROBE_TOOL, TEST_PROVIDER } from "./contract.js";

const MANIFESTS = {
  "package.json": {
    name: BRIDGE_ID,
    version: "1.0.0",
    type: "module",
    openclaw: { extensions: ["./index.mjs"] },
  },
  "openclaw.plugin.json": {
    id: BRIDGE_ID,
    activation: { onStartup: true },
    channels: [BRIDGE_ID],
    channelConfigs: { [BRIDGE_ID]: { schema: { type: "object" } } },
    providers: [TEST_PROVIDER],
    contracts: { tools: [PROBE_TOOL] },
    configSchema: { type: "object" },
  },
};

/** Lays the bridge out as a plugin package. */
export function writeBridge(folder: string): void {
  mkdirSync(folder);
  copyFileSync(childScript("bridge"), join(folder, "index.mjs"));
  for (const [name, content] of Object.entries(MANIFESTS))
    writeFileSync(join(folder, name), JSON.stringify(content));
}
