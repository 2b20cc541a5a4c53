import type { ChildProcess } from "node:child_process";
import { messageOf } from "../../../src/errors.js";
import { PROTOCOL_VERSION, type Description } from "../../protocol/adapter.js";
import { TargetError, type Target } from "../target.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";
import { masked } from "../../text/without-secrets.js";
import { mapTexts } from "../map-texts.js";
import { AdapterProcess } from "./adapter-process.js";

/** Generous, because a command such as `cargo run` may build first. */
const START_SECONDS = 120;
const DEFAULT_TIMEOUT_SECONDS = 10;
const DEFAULT_RUNS = 25;

/** What differs between kinds of adapter: how one starts, and how its requests reach the mocks. */
export interface Launcher {
  spawn(): ChildProcess;
  /** Values that the adapter was given, and that no report may show. */
  secrets: string[];
  /** Serves the adapter's requests from this scenario's mocks, and gives the prefix for providers' URLs. */
  serve(providerFetch: ProviderFetch): string;
  close?(): void;
}

/** Some vendors take a key in the query. The host stays, because the mocks know a vendor by it. */
function withMaskedUrl(request: Request, secrets: readonly string[]): Request {
  const { origin } = new URL(request.url);
  const spellings = secrets.flatMap((secret) => [secret, encodeURIComponent(secret)]);
  const url = origin + masked(request.url.slice(origin.length), spellings);

  return url === request.url ? request : new Request(url, request);
}

/** A target in another process, which is started again after it has crashed, hung or broken the protocol. */
export async function adapterTarget(name: string, launcher: Launcher, revision?: string): Promise<Target> {
  let adapter: AdapterProcess;

  async function close(): Promise<void> {
    await adapter.close();
    launcher.close?.();
  }

  async function start(): Promise<Description> {
    adapter = new AdapterProcess(launcher.spawn(), launcher.secrets);
    try {
      return await adapter.call("start", { version: PROTOCOL_VERSION, revision }, START_SECONDS);
    } catch (error) {
      await close();
      throw new TargetError(`${name} did not start. ${messageOf(error)}`);
    }
  }

  const description = await start();
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = description;
  return {
    name,
    release: description.release,
    capabilities: description.capabilities,
    catalog: description.catalog,
    concurrency: 1,
    defaultRuns: description.defaultRuns ?? DEFAULT_RUNS,
    async open(scenario, providerFetch) {
      const { steps: _steps, ...setup } = scenario;
      // A stand-in key such as `test` may be a word of the scenario too, which has to come back as it is.
      const said = JSON.stringify(scenario);
      const secrets = launcher.secrets.filter((secret) => !said.includes(secret));

      if (!adapter.isRunning) await start();
      const endpoint = launcher.serve((request) => providerFetch(withMaskedUrl(request, secrets)));
      await adapter.call("open", { setup, endpoint }, timeoutSeconds);
      return {
        step: async (step) =>
          mapTexts(await adapter.call("step", { step }, timeoutSeconds), (text) => masked(text, secrets)),
      };
    },
    close,
  };
}
