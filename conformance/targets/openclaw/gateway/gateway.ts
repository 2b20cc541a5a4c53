import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { messageOf } from "../../../../src/errors.js";
import { hasTrait } from "../../../../src/spec/traits.js";
import type { BridgeApi } from "../bridge/contract.js";
import { ConfigRefusedError, DisturbedError } from "../../target.js";
import { writeBridge } from "../bridge/write-bridge.js";
import type { Plugin } from "../install/plugin.js";
import { LAUNCHER } from "../../../../src/config/installed-openclaw.js";
import type { Release } from "../install/release.js";
import type { ParentApi, SandboxApi } from "../../../sandbox/contract.js";
import { connectRpc, type Call } from "../../../sandbox/rpc.js";
import { Sandbox, servedBy } from "../../../sandbox/sandbox.js";
import { writeStandIns } from "../stand-ins/stand-ins.js";
import { GatewayClient } from "./client.js";
import { reloadsPlugins } from "./config.js";
import { pluginEnvironment } from "./credentials.js";
import { gatewayEnvironment, keepTranspiledCode } from "./environment.js";
import { GatewayLog } from "./log.js";
import { modelListFor } from "./model-list.js";
import { heapFlags } from "./memory.js";
import { officialRivals, writeInstallRecords } from "./official-plugins.js";
import { profileFolder } from "./profile-folder.js";
import { Reloader } from "./reloader.js";
import type { Settings, Site } from "./settings.js";
import { Switchboard } from "./switchboard.js";

const PATIENCE_SECONDS = 300;

/** The gateway's process has ended, or does not answer. */
export class GatewayLost extends Error {}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Keeps the kind of an error. Several steps may wait on the same one, so it is not changed itself. */
function withMessage(error: unknown, message: string): Error {
  const Kind =
    [GatewayLost, ConfigRefusedError, DisturbedError].find((kind) => error instanceof kind) ?? Error;
  return new Kind(message);
}

/** One running OpenClaw gateway with the bridge plugin in it. */
export class Gateway {
  readonly site: Site;
  readonly log: GatewayLog;
  readonly call: Call<SandboxApi & BridgeApi>;
  readonly reloader: Reloader;
  readonly ready: Promise<unknown>;
  /** Whether its run has no other at the same time. */
  readonly isOnlyGateway: boolean;
  readonly switchboard = new Switchboard();
  /** Those that it was last given. */
  settings?: Settings;
  /** Set once its state is unknown. It then plays no further scenario. */
  broken = false;
  /** Set when a scenario leaves it in a state that would change the verdicts of later ones. */
  spent = false;
  /** How long `watch` waits. */
  patienceSeconds = PATIENCE_SECONDS;
  readonly #sandbox = new Sandbox();
  readonly #clients = new Map<string, Promise<GatewayClient>>();
  readonly #unserved: string[] = [];
  readonly #exited: Promise<never>;

  constructor(
    release: Release,
    plugins: Plugin[],
    { port, isOnlyGateway }: { port: number; isOnlyGateway: boolean },
  ) {
    this.isOnlyGateway = isOnlyGateway;
    const { home } = this.#sandbox;
    const denied = hasTrait(release.version, "installsOfficialPlugins")
      ? officialRivals(release, plugins)
      : [];
    this.site = { version: release.version, home, port, token: randomUUID(), plugins, denied };
    this.reloader = new Reloader(this.site);
    writeBridge(home, release.root);
    if (hasTrait(release.version, "needsInstallRecords")) writeInstallRecords(home, plugins);
    keepTranspiledCode(release, this.#sandbox.temp);
    const { standIns, env } = writeStandIns(home);

    const args = [
      ...heapFlags(release.version, isOnlyGateway),
      join(release.root, LAUNCHER),
      "gateway",
      "run",
    ];
    const child = this.#sandbox.start(release.node, args, {
      port,
      standIns,
      fixedFolder: join(release.root, "dist"),
      profileFolder: profileFolder(),
      env: { ...pluginEnvironment(plugins), ...env, ...gatewayEnvironment(release, home) },
    });
    this.log = new GatewayLog(child);
    this.#exited = once(child, "close").then(([code, signal]) => {
      throw new GatewayLost(`The gateway exited with ${String(code ?? signal)}`);
    });
    this.#exited.catch(() => (this.broken = true));

    const bridge = Promise.withResolvers<void>();
    const methods: Partial<ParentApi> = {
      fetch: servedBy((request) => this.#fetch(request)),
      bridgeReady: bridge.resolve,
    };
    this.call = connectRpc<SandboxApi & BridgeApi>(child, methods);
    this.ready = Promise.all([bridge.promise, this.log.next(/\[gateway\] ready/)]);
  }

  /** Fails when the gateway exits or hangs first. Any failure marks it as broken and carries the end of its log. */
  async watch<Result>(work: Promise<Result>): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    const hung = new Promise<never>((_resolve, reject) => {
      const error = new GatewayLost(`The gateway did not answer in ${this.patienceSeconds} s`);
      timer = setTimeout(reject, this.patienceSeconds * 1000, error);
    });
    try {
      return await Promise.race([work, this.#exited, hung]);
    } catch (error) {
      this.broken = true;
      throw withMessage(error, `${messageOf(error)}\nThe gateway's last output:\n${this.log.tail()}`);
    } finally {
      clearTimeout(timer);
    }
  }

  configure(settings: Settings): Promise<void> {
    // After its plugins are reloaded, an older gateway may no longer ask provider plugins for their levels.
    this.spent ||= reloadsPlugins(settings, this.site.version);
    this.settings = settings;
    return this.reloader.apply(this, settings);
  }

  client(scope: string): Promise<GatewayClient> {
    return this.#clients.getOrInsertComputed(scope, () =>
      GatewayClient.connect(this.site.port, this.site.token, scope),
    );
  }

  blocked(): string[] {
    return [...this.#sandbox.blocked(), ...this.#unserved];
  }

  async close(): Promise<void> {
    // A clean exit of the gateway takes seconds.
    if (!this.broken) await this.watch(this.call("finish", undefined)).catch(() => {});
    await this.#sandbox.close();
  }

  async #fetch(request: Request): Promise<Response> {
    const listed = modelListFor(request, this.site.plugins);
    if (listed) return listed;

    const response = (await this.switchboard.fetch(request)) ?? new Response(null, { status: 404 });
    if (response.status === 404) this.#unserved.push(`${request.method} ${request.url}`);
    return response;
  }
}
