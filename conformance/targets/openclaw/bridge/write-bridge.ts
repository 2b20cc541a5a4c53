import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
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

/** Lays the bridge out as a plugin package in `home`, for the release in `hostRoot`. */
export function writeBridge(home: string, hostRoot: string): void {
  // Not every release lets a plugin's `import()` find the SDK, so Node has to find it by itself.
  mkdirSync(join(home, "node_modules"));
  symlinkSync(hostRoot, join(home, "node_modules", "openclaw"), "junction");

  const folder = join(home, BRIDGE_ID);
  mkdirSync(folder);
  copyFileSync(childScript("bridge"), join(folder, "index.mjs"));
  for (const [name, content] of Object.entries(MANIFESTS))
    writeFileSync(join(folder, name), JSON.stringify(content));
}
