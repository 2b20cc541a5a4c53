import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { keyEnvironment } from "../../conformance/targets/openclaw/gateway/credentials.js";
import { configFile, gatewayEnvironment } from "../../conformance/targets/openclaw/gateway/environment.js";
import { bundledPlugins } from "../../conformance/targets/openclaw/install/plugin.js";
import { LAUNCHER } from "../../src/config/installed-openclaw.js";
import type { Release } from "../../conformance/targets/openclaw/install/release.js";
import { connectRpc } from "../../conformance/sandbox/rpc.js";
import { Sandbox, servedBy } from "../../conformance/sandbox/sandbox.js";
import { ProviderMock } from "../../conformance/vendors/provider-mock.js";

export const MODEL = "anthropic/claude-opus-4-8";

const CONFIG = {
  agents: { defaults: { model: { primary: MODEL }, skipBootstrap: true, skills: [] } },
  plugins: { allow: ["anthropic"], slots: { memory: "none" } },
};

/** The milliseconds of one `openclaw agent --local` process, with the gateway's sandbox, mocks and compile cache. */
export async function timeOneQuestion(release: Release): Promise<number> {
  const sandbox = new Sandbox();
  const providers = new ProviderMock();
  try {
    mkdirSync(dirname(configFile(sandbox.home)));
    writeFileSync(configFile(sandbox.home), JSON.stringify(CONFIG));
    const env = { ...keyEnvironment(bundledPlugins(release)), ...gatewayEnvironment(release, sandbox.home) };
    const args = ["agent", "--local", "--agent", "main", "--thinking", "high", "--message", "hello"];
    const start = performance.now();
    const child = sandbox.start(release.node, [join(release.root, LAUNCHER), ...args], {
      port: 0,
      standIns: {},
      env,
    });
    connectRpc(child, { fetch: servedBy(providers.fetch) });
    child.stdout?.resume();
    child.stderr?.resume();
    await once(child, "exit");
    if (providers.takeRequests().length === 0)
      throw new Error("`openclaw agent --local` did not call the model");
    return performance.now() - start;
  } finally {
    await sandbox.close();
  }
}
