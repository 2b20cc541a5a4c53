import type { RequestHandler } from "msw";
import { hasTrait } from "../../src/spec/traits.js";
import type { Observation } from "../protocol/observation.js";
import type { Scenario } from "../protocol/scenario.js";
import { Fleet } from "../targets/openclaw/fleet.js";
import { FAKE_KEY } from "../targets/openclaw/gateway/credentials.js";
import type { Gateway } from "../targets/openclaw/gateway/gateway.js";
import { providerOf, type Settings } from "../targets/openclaw/gateway/settings.js";
import type { Progress } from "../targets/openclaw/install/npm.js";
import type { Plugin } from "../targets/openclaw/install/plugin.js";
import type { Release } from "../targets/openclaw/install/release.js";
import type { Sharing } from "../targets/openclaw/needs.js";
import { GatewayPlayer } from "../targets/openclaw/player.js";
import { seatsOn } from "../targets/openclaw/scheduler.js";
import { playOnce } from "../targets/play.js";
import { ConfigRefusedError, type Target } from "../targets/target.js";

/** A gateway with one config, on which these models can be played. */
export interface Stage {
  /** How many models may play at once. */
  concurrency: number;
  play(scenario: Scenario): Promise<Observation[]>;
}

/**
 * One gateway at a time, for recording. A run's scheduler reloads the config for each model whose default or menu is
 * asked for. Here several models share a config: the first is the primary one, and the others are chosen on sessions.
 */
export class Studio {
  readonly #fleet: Fleet;
  #plugins: Plugin[];
  #services: RequestHandler[] = [];
  #running?: { gateway: Gateway; sharing: Sharing };

  constructor(release: Release, plugins: Plugin[], onProgress: Progress) {
    this.#fleet = new Fleet(release, onProgress);
    this.#plugins = plugins;
  }

  /** The models that these plugins' code lists. */
  async listModels(plugins: readonly Plugin[]): Promise<string[]> {
    const { gateway } = await this.#usable();
    const pluginIds = plugins.map(({ id }) => id);

    return gateway.watch(gateway.call("listModels", { pluginIds, apiKey: FAKE_KEY }));
  }

  /**
   * Leaves out the plugins that serve none of these models. Each one slows every turn, and on some releases one whose
   * vendor does not answer takes the whole catalog down.
   */
  async narrowTo(models: readonly string[]): Promise<void> {
    const wanted = new Set(models.map(providerOf));
    const needed = this.#plugins.filter(({ providers }) => providers.some((id) => wanted.has(id)));
    if (needed.length === this.#plugins.length) return;

    this.#plugins = needed;
    if (this.#running) await this.#fleet.retire(this.#running.gateway);
    this.#running = undefined;
  }

  /** Has these answer the gateways from now on, besides the mocks of models. */
  serve(services: RequestHandler[]): void {
    this.#services = services;
  }

  /** Throws a `ConfigRefusedError` if the release does not take the config. */
  async stage(models: [string, ...string[]], setup: Pick<Scenario, "config" | "auth">): Promise<Stage> {
    const { gateway, sharing } = await this.#usable();
    const { version } = gateway.site;
    gateway.switchboard.services = this.#services;
    const [primary] = models;
    const asPrimary: Settings = { ...setup, model: primary, agents: ["main"] };
    const shared: Settings = models.length > 1 ? { ...asPrimary, sessionModels: models } : asPrimary;

    // A gateway that refuses a config keeps its last one, and need not be replaced.
    const refusal = await gateway.watch(gateway.configure(shared).catch(refusalIn));
    if (refusal) throw refusal;

    const host: Pick<Target, "open"> = {
      async open(scenario, providerFetch) {
        const player = new GatewayPlayer(gateway, scenario, shared);
        await player.begin(providerFetch);
        return { step: (step) => player.step(step), end: () => player.end() };
      },
    };
    // Only the first turn after a reload loads the plugins that give the levels.
    if (hasTrait(version, "pickerNeedsTurn"))
      await playOnce(host, { model: primary, steps: [{ send: "hello" }] });

    return {
      concurrency: sharing.atOnce ? seatsOn(version) : 1,
      play: (scenario) => playOnce(host, scenario),
    };
  }

  close(): Promise<void> {
    return this.#fleet.close();
  }

  async #usable(): Promise<{ gateway: Gateway; sharing: Sharing }> {
    if (this.#running) {
      const { gateway } = this.#running;
      await this.#fleet.weigh(gateway);
      if (!gateway.broken && !gateway.spent) return this.#running;
      await this.#fleet.retire(gateway);
    }
    this.#running = await this.#fleet.start(this.#plugins, true);
    return this.#running;
  }
}

function refusalIn(error: unknown): ConfigRefusedError {
  if (error instanceof ConfigRefusedError) return error;
  throw error;
}
