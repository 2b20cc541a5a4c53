import { messageOf } from "../../../src/errors.js";
import { MEGABYTE } from "../../../src/read-input.js";
import { TargetError } from "../target.js";
import { freePort, Gateway } from "./gateway/gateway.js";
import type { Progress } from "./install/npm.js";
import type { Plugin } from "./install/plugin.js";
import type { Release } from "./install/release.js";

/**
 * A gateway's memory grows with every config reload, and a new one costs as much as fifty turns. So one may take more
 * than its share while others take less.
 */
const MEMORY_SHARE = 1650 * MEGABYTE;
const MOST_MEMORY = 2100 * MEGABYTE;

/** Whether a gateway of this size must go. `sizes` has those of all gateways, its own included. */
export function isTooLarge(size: number, sizes: readonly number[]): boolean {
  const total = sizes.reduce((sum, other) => sum + other, 0);
  return size > MOST_MEMORY || (size > MEMORY_SHARE && total > MEMORY_SHARE * sizes.length);
}

/** Starts gateways as they are needed and lends each to one scenario at a time. */
export class GatewayPool {
  readonly #release: Release;
  readonly #onProgress: Progress;
  /** Each with its size after its last scenario. */
  readonly #running = new Map<Gateway, number>();
  readonly #idle: Gateway[] = [];
  readonly #retired = { blocked: [] as string[], pluginErrors: [] as string[] };

  constructor(release: Release, onProgress: Progress) {
    this.#release = release;
    this.#onProgress = onProgress;
  }

  async take(plugins: Plugin[], model: string): Promise<Gateway> {
    const gateway = this.#idle.pop();
    if (!gateway) return this.#start(plugins, model);
    if (!gateway.broken && plugins.every((plugin) => gateway.site.plugins.includes(plugin))) return gateway;
    await this.#retire(gateway);
    return this.#start([...new Set([...gateway.site.plugins, ...plugins])], model);
  }

  /** Keeps the gateway for the next scenario, unless it is broken or spent, or has grown too large. */
  async giveBack(gateway: Gateway): Promise<void> {
    gateway.providerFetch = undefined;
    const measure = (): Promise<number> => gateway.watch(gateway.call("memoryUsed", undefined));
    const used = gateway.broken ? Infinity : await measure().catch(() => Infinity);
    if (!this.#running.has(gateway)) return;
    this.#running.set(gateway, used);
    if (gateway.spent || isTooLarge(used, [...this.#running.values()])) await this.#retire(gateway);
    else this.#idle.push(gateway);
  }

  blocked(): string[] {
    return [
      ...new Set([
        ...this.#retired.blocked,
        ...[...this.#running.keys()].flatMap((gateway) => gateway.blocked()),
      ]),
    ];
  }

  pluginErrors(): string[] {
    return [
      ...new Set([
        ...this.#retired.pluginErrors,
        ...[...this.#running.keys()].flatMap(({ log }) => log.pluginErrors),
      ]),
    ];
  }

  async close(): Promise<void> {
    this.#idle.length = 0;
    await Promise.all([...this.#running.keys()].map((gateway) => this.#retire(gateway)));
  }

  async #start(plugins: Plugin[], model: string, attemptsLeft = 1): Promise<Gateway> {
    const { version } = this.#release;
    this.#onProgress(`Starting an OpenClaw ${version} gateway`);
    const gateway = new Gateway(this.#release, plugins, await freePort(), model);
    this.#running.set(gateway, 0);
    try {
      await gateway.watch(gateway.ready);
      return gateway;
    } catch (error) {
      await this.#retire(gateway);
      // A start can fail by chance, as when another process takes the port first. A hang would only be waited for twice.
      if (attemptsLeft > 0 && messageOf(error).startsWith("The gateway exited")) {
        this.#onProgress(`The gateway did not start; trying once more. ${messageOf(error)}`);
        return this.#start(plugins, model, attemptsLeft - 1);
      }
      throw new TargetError(`OpenClaw ${version} did not start. ${messageOf(error)}`);
    }
  }

  async #retire(gateway: Gateway): Promise<void> {
    if (!this.#running.delete(gateway)) return;
    this.#retired.blocked.push(...gateway.blocked());
    this.#retired.pluginErrors.push(...gateway.log.pluginErrors);
    await gateway.close();
  }
}
