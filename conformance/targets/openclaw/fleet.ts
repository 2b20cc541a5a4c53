import { messageOf } from "../../../src/errors.js";
import { DisturbedError, TargetError } from "../target.js";
import { assertPluginsLoaded, loadAddedPlugins } from "./added-plugins.js";
import { playFirstExchange, tryReload } from "./first-exchange.js";
import { freePort, Gateway, GatewayLost } from "./gateway/gateway.js";
import { FULL_HEAP, isTooLarge } from "./gateway/memory.js";
import type { Progress } from "./install/npm.js";
import type { Plugin } from "./install/plugin.js";
import type { Release } from "./install/release.js";
import type { Sharing } from "./needs.js";

/** A start that is stuck for this long is tried again, and then gets the usual time. */
const FIRST_TRY_SECONDS = 120;

/** Starts and stops the gateways of one release, and keeps what they reported. */
export class Fleet {
  readonly #release: Release;
  readonly #onProgress: Progress;
  /** Each with its size when it was last measured. */
  readonly #running = new Map<Gateway, number>();
  readonly #blockedEarlier: string[] = [];
  #isClosed = false;

  constructor(release: Release, onProgress: Progress) {
    this.#release = release;
    this.#onProgress = onProgress;
  }

  /** A gateway that has shown that it can be driven. Throws a `TargetError` if there is none to be had. */
  async start(
    plugins: Plugin[],
    isOnlyGateway: boolean,
    attemptsLeft = 1,
  ): Promise<{ gateway: Gateway; sharing: Sharing }> {
    const { version } = this.#release;
    const port = await freePort();
    if (this.#isClosed) throw new TargetError("The target is closed.");
    this.#onProgress(`Starting an OpenClaw ${version} gateway`);
    const gateway = new Gateway(this.#release, plugins, { port, isOnlyGateway });
    this.#running.set(gateway, 0);

    const { patienceSeconds } = gateway;
    if (attemptsLeft > 0) gateway.patienceSeconds = FIRST_TRY_SECONDS;

    let failure = `OpenClaw ${version} did not start.`;
    try {
      await gateway.watch(gateway.ready);
      failure = `thinkcheck cannot drive OpenClaw ${version}, so nothing was checked.`;
      const silent = await loadAddedPlugins(gateway);
      const sharing = await playFirstExchange(gateway);
      assertPluginsLoaded(gateway, silent);
      await tryReload(gateway);
      gateway.patienceSeconds = patienceSeconds;
      return { gateway, sharing };
    } catch (error) {
      await this.retire(gateway);
      // A start can fail by chance, as when another process takes the port first.
      if (
        attemptsLeft > 0 &&
        (error instanceof GatewayLost || error instanceof DisturbedError) &&
        !this.#isClosed
      ) {
        this.#onProgress("The gateway failed as it started; trying once more.");
        return this.start(plugins, isOnlyGateway, attemptsLeft - 1);
      }
      throw error instanceof TargetError ? error : new TargetError(`${failure} ${messageOf(error)}`);
    }
  }

  /** Marks a gateway as spent once it has grown too large. */
  async weigh(gateway: Gateway): Promise<void> {
    if (gateway.broken) return;
    const { resident, heapFilled } = await gateway
      .watch(gateway.call("memoryUsed", undefined))
      .catch(() => ({ resident: Infinity, heapFilled: 1 }));
    if (!this.#running.has(gateway) || gateway.spent) return;
    this.#running.set(gateway, resident);
    gateway.spent =
      heapFilled > FULL_HEAP || isTooLarge(resident, [...this.#running.values()], gateway.isOnlyGateway);
    if (gateway.spent) this.#running.set(gateway, 0);
  }

  async retire(gateway: Gateway): Promise<void> {
    if (!this.#running.delete(gateway)) return;
    this.#blockedEarlier.push(...gateway.blocked());
    await gateway.close();
  }

  blocked(): string[] {
    const live = [...this.#running.keys()].flatMap((gateway) => gateway.blocked());
    return [...new Set([...this.#blockedEarlier, ...live])];
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running.keys()].map((gateway) => this.retire(gateway)));
  }
}
