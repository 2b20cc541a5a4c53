import { availableParallelism } from "node:os";
import { messageOf } from "../../../src/errors.js";
import { ALL_FEATURES } from "../../protocol/capabilities.js";
import { assertWritableFolder } from "../../files/output-file.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";
import { TEST_MODEL } from "../../protocol/scenario.js";
import { DisturbedError, TargetError, type Player, type Target } from "../target.js";
import { Fleet } from "./fleet.js";
import { gatewaysThatFit } from "./gateway/memory.js";
import { profileFolder } from "./gateway/profile-folder.js";
import type { Progress } from "./install/npm.js";
import { bundledPlugins, locatePlugin, withAdded, type Plugin } from "./install/plugin.js";
import { locateRelease, type Release } from "./install/release.js";
import { GatewayPlayer } from "./player.js";
import { Scheduler, type Booking } from "./scheduler.js";
import { pluginsFor, whyNot } from "./support.js";

/** A gateway takes a core and over 2 GB, and a start costs as much as many scenarios. */
const MOST_WORKERS = 4;
const SCENARIOS_PER_WORKER = 30;

/** How many scenarios may wait. The more are seen, the more share one reload. */
const LOOK_AHEAD = 1000;

interface OpenClawOptions {
  /** Folders, tarballs or npm names, or plugins that were found already. */
  plugins: (string | Plugin)[];
  /** The release that the name stands for, if the caller has found it already. */
  located?: Release;
  onProgress: Progress;
  /** How many gateways may run at once. */
  workers?: number;
  /** How long a started gateway may take over one step. */
  stepSeconds?: number;
}

export interface OpenClawTarget extends Target {
  release: string;
  /** Each connection, DNS query, program and unmocked request that was refused so far. */
  blocked(): string[];
  /** Starts a gateway now, while the caller is still working out its scenarios. It has the plugins of `models`. */
  startAhead(models?: string[]): void;
  /**
   * After `expectMany`, these models are chosen on the session in every scenario that can share a gateway, as after
   * `/model`. Scenarios with one config then need no reload between them.
   */
  chooseOnSessions(models: string[]): void;
}

/** Waits for a gateway, and begins the scenario there. */
async function seatPlayer(
  scheduler: Scheduler,
  booking: Booking,
  providerFetch: ProviderFetch,
  stepSeconds?: number,
): Promise<Player> {
  const { gateway, settings, leave } = await scheduler.book(booking);
  gateway.patienceSeconds = stepSeconds ?? gateway.patienceSeconds;
  const player = new GatewayPlayer(gateway, booking.scenario, settings);
  const end = (): Promise<void> => player.end().finally(leave);
  // A gateway that breaks takes all its scenarios with it, and only a second try shows whose fault it was.
  const blamed = (error: unknown): unknown =>
    booking.mayShare ? new DisturbedError(messageOf(error)) : error;

  try {
    await player.begin(providerFetch);
  } catch (error) {
    await end();
    throw blamed(error);
  }
  return { step: (step) => player.step(step).catch((error: unknown) => Promise.reject(blamed(error))), end };
}

/** Finds or installs a release. Gateways start when scenarios need them. */
export async function openOpenClaw(name: string, options: OpenClawOptions): Promise<OpenClawTarget> {
  const profiles = profileFolder();
  if (profiles) assertWritableFolder(profiles);
  const release = options.located ?? (await locateRelease(name, options.onProgress));
  const added = await Promise.all(
    options.plugins.map(async (spec) =>
      typeof spec === "string" ? locatePlugin(spec, options.onProgress) : spec,
    ),
  );
  const plugins = withAdded(bundledPlugins(release), added);
  const workers = options.workers ?? Math.min(availableParallelism(), gatewaysThatFit(), MOST_WORKERS);
  const fleet = new Fleet(release, options.onProgress);
  const scheduler = new Scheduler(fleet, release.version, workers);
  let isSharing = false;
  let chosen: string[] = [];
  return {
    name,
    release: release.version,
    plugins: plugins.filter(({ bundled }) => !bundled).map(({ label }) => label),
    capabilities: { features: ALL_FEATURES },
    concurrency: workers,
    defaultRuns: 10,
    expectMany(scenarios) {
      isSharing = true;
      scheduler.mostGateways =
        options.workers ?? Math.min(workers, Math.ceil(scenarios / SCENARIOS_PER_WORKER));
      return LOOK_AHEAD;
    },
    whyNot: (scenario) => whyNot(scenario, release, plugins),
    open(scenario, providerFetch, { alone } = {}) {
      const booking = {
        scenario,
        plugins: pluginsFor(scenario, plugins),
        mayShare: isSharing && !alone,
        sessionModels: chosen.includes(scenario.model) ? chosen : undefined,
      };
      return seatPlayer(scheduler, booking, providerFetch, options.stepSeconds);
    },
    blocked: () => fleet.blocked(),
    startAhead(models = []) {
      const steps = models.map((model) => ({ model }));
      scheduler.startAhead(pluginsFor({ model: TEST_MODEL, steps }, plugins));
    },
    chooseOnSessions: (models) => void (chosen = models),
    close() {
      scheduler.abandon(new TargetError("The target is closed."));
      return fleet.close();
    },
  };
}
