import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import writeFileAtomic from "write-file-atomic";
import { valueAt } from "../../../../src/json.js";
import { hasTrait } from "../../../../src/spec/traits.js";
import type { SandboxApi } from "../../../sandbox/contract.js";
import type { Call } from "../../../sandbox/rpc.js";
import { ConfigRefusedError, DisturbedError } from "../../target.js";
import { TEST_PLUGIN_FILE, type BridgeApi } from "../bridge/contract.js";
import type { GatewayClient } from "./client.js";
import { authProfiles, FIRST_REVISION, gatewayConfig, REVISION_PATH } from "./config.js";
import { configFile } from "./environment.js";
import type { GatewayLog } from "./log.js";
import { START_SETTINGS, type Settings, type Site } from "./settings.js";

const RELOADED = /config (?:hot reload|change) applied/;
const REFUSED = /config reload skipped/;
const OUTCOME = new RegExp(
  `${RELOADED.source}|config (?:reload (?:skipped|failed)|change requires gateway restart)`,
);

/** A write that comes before the gateway watches its file is missed, so it is repeated, ever more rarely. */
const REWRITE_MILLISECONDS = [10_000, 30_000, 90_000];

interface Running {
  log: GatewayLog;
  call: Call<BridgeApi & SandboxApi>;
  client(scope: string): Promise<GatewayClient>;
}

/** Keeps a gateway's config, credentials and test plugin equal to a scenario's settings. */
export class Reloader {
  readonly #site: Site;
  #revision = FIRST_REVISION;
  /** What the gateway has now. Left out, it is replaced even by an equal one. */
  #config?: string;
  #profiles?: string = "{}";
  #catalogIsFresh = false;

  /** Writes what the gateway starts with. */
  constructor(site: Site) {
    this.#site = site;
    this.#config = this.#configText(START_SETTINGS);
    mkdirSync(dirname(configFile(site.home)));
    writeFileSync(configFile(site.home), this.#config);
    this.#writeTestPlugin(START_SETTINGS);
  }

  /** OpenClaw rests a credential after some provider errors, and the next scenario must find it usable. */
  distrustCredentials(): void {
    this.#profiles = undefined;
  }

  async apply(gateway: Running, settings: Settings): Promise<void> {
    this.#writeTestPlugin(settings);
    const profiles = authProfiles(this.#site, settings);
    if (JSON.stringify(profiles) !== this.#profiles) {
      await gateway.call("replaceProfiles", profiles);
      this.#profiles = JSON.stringify(profiles);
      this.#config = undefined;
    }
    const needsCatalog = Boolean(settings.usesPicker) && hasTrait(this.#site.version, "pickerLagsReload");
    if (this.#configText(settings) === this.#config && (this.#catalogIsFresh || !needsCatalog)) return;

    this.#revision++;
    this.#config = this.#configText(settings);
    await gateway.call("keepChannels", settings.config?.channels !== undefined);
    await this.#reload(gateway, this.#config);
    if (needsCatalog) await refreshCatalog(gateway);
    this.#catalogIsFresh = needsCatalog;
  }

  async #reload({ log, call }: Running, config: string): Promise<void> {
    const outcome = log.next(OUTCOME);
    await call("hurryWatcher", true);
    for (const patience of REWRITE_MILLISECONDS) {
      await writeFileAtomic(configFile(this.#site.home), config, { fsync: false });
      if (await Promise.race([outcome, setTimeout(patience, undefined, { ref: false })])) break;
    }
    const line = await outcome;
    await call("hurryWatcher", false);
    if (!RELOADED.test(line)) {
      // A reload of a valid config can fail by chance, as it does now and then on 2026.9.5.
      const Failure = REFUSED.test(line) ? ConfigRefusedError : DisturbedError;
      throw new Failure(`OpenClaw did not take the config: ${line}`);
    }
    const live = await call("liveConfigAt", REVISION_PATH);
    if (live !== valueAt(JSON.parse(config), REVISION_PATH)) {
      throw new Error("OpenClaw reported a reload, but still runs on the previous config");
    }
  }

  #configText(settings: Settings): string {
    return JSON.stringify(gatewayConfig(this.#site, settings, this.#revision));
  }

  #writeTestPlugin({ plugin = {} }: Settings): void {
    writeFileAtomic.sync(join(this.#site.home, TEST_PLUGIN_FILE), JSON.stringify(plugin), { fsync: false });
  }
}

/**
 * After a reload, older releases serve the picker from the previous config's catalog while they read the new one.
 * A list request starts that read, and an equal read that starts later ends later.
 */
async function refreshCatalog(gateway: Running): Promise<void> {
  await gateway.call("loadCatalog", { readOnly: false });
  await (await gateway.client("admin")).request("sessions.list", { limit: 1 });
  await gateway.call("loadCatalog", { readOnly: true });
}
