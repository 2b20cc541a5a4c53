import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { messageOf } from "../../../src/errors.js";
import { hasTrait } from "../../../src/spec/traits.js";
import type { Scenario } from "../../protocol/scenario.js";
import { ConfigRefusedError, DisturbedError, TargetError } from "../target.js";
import type { Fleet } from "./fleet.js";
import type { Gateway } from "./gateway/gateway.js";
import type { Settings } from "./gateway/settings.js";
import type { Plugin } from "./install/plugin.js";
import { combined, extraAgentsOf, groupOf, needsOf, serves, type Needs, type Sharing } from "./needs.js";

/** More would gain nothing, because a gateway's main thread is then always busy. It is also OpenClaw's own limit. */
const SCENARIOS_AT_ONCE = 4;

/** How many scenarios can be played at once on a gateway of this release. */
export function seatsOn(version: string): number {
  return hasTrait(version, "turnsUnloadPlugins") ? 1 : SCENARIOS_AT_ONCE;
}

/** A second gateway takes up settings that another already has only for this many scenarios. */
const WORTH_A_RELOAD = 8;

/** About as many scenarios are played in the time of one start. */
const WORTH_A_START = 50;

const NO_SHARING: Sharing = { atOnce: false, sessionModels: false };

/** A scenario's turn on a gateway that has its settings. */
export interface Seat {
  gateway: Gateway;
  settings: Settings;
  leave: () => void;
}

export interface Booking {
  scenario: Scenario;
  plugins: Plugin[];
  mayShare: boolean;
  /** The models that are chosen on sessions whatever the steps are. The scenario's own is among them. */
  sessionModels?: string[];
}

interface Waiting extends Booking {
  /** Known once a gateway has shown what the release allows. */
  needs?: Needs;
  resolve: (seat: Seat) => void;
  reject: (error: unknown) => void;
}

/** One gateway at a time, with the settings that it is serving. */
interface Station {
  gateway?: Gateway;
  live?: Settings;
  isBusy: boolean;
}

/** Seats scenarios on gateways. Those that can use the same settings are played together, so that reloads are few. */
export class Scheduler {
  mostGateways: number;
  readonly #fleet: Pick<Fleet, "start" | "weigh" | "retire">;
  readonly #version: string;
  readonly #stations: Station[] = [];
  readonly #waiting = new Set<Waiting>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  /** How many scenarios are waiting or playing. */
  #open = 0;
  #sharing = NO_SHARING;
  #failure?: TargetError;

  constructor(fleet: Pick<Fleet, "start" | "weigh" | "retire">, version: string, mostGateways: number) {
    this.#fleet = fleet;
    this.#version = version;
    this.mostGateways = mostGateways;
  }

  book(booking: Booking): Promise<Seat> {
    if (this.#failure) return Promise.reject(this.#failure);
    const seat = new Promise<Seat>((resolve, reject) => {
      this.#waiting.add({ ...booking, resolve, reject });
      this.#changes.emit("change");
      this.#open++;
      const station = this.#stations.find(({ isBusy }) => !isBusy) ?? this.#newStation();
      if (station) void this.#work(station);
    });
    seat.catch(() => this.#open--);
    return seat;
  }

  /** Starts a gateway before any scenario needs it. */
  startAhead(plugins: Plugin[]): void {
    const station = { isBusy: false };
    this.#stations.push(station);
    void this.#work(station, plugins);
  }

  /** Fails all that waits, and all that comes later. */
  abandon(failure: TargetError): void {
    this.#failure ??= failure;
    for (const { reject } of this.#waiting) reject(this.#failure);
    this.#waiting.clear();
  }

  #newStation(): Station | undefined {
    if (this.#stations.length >= Math.min(this.mostGateways, this.#open)) return undefined;
    const station = { isBusy: false };
    this.#stations.push(station);
    return station;
  }

  async #work(station: Station, startWith?: Plugin[]): Promise<void> {
    station.isBusy = true;
    try {
      if (startWith) await this.#replaceGateway(station, startWith);
      // Scenarios that are opened together are all seen before the first choice.
      await setImmediate();
      while (this.#waiting.size > 0 && !this.#isBetterLeft(station)) await this.#serveNext(station);
      // Its memory is freed at once, but nothing that is booked meanwhile has to wait for that.
      if (station.gateway?.spent) this.#retire(station).catch(() => {});
    } catch (error) {
      this.abandon(error instanceof TargetError ? error : new TargetError(String(error), { cause: error }));
    } finally {
      station.isBusy = false;
    }
  }

  async #serveNext(station: Station): Promise<void> {
    const { gateway } = station;
    const next = gateway && this.#choose(station);
    if (!gateway || !next || !canPlay(gateway, next)) return this.#replaceGateway(station);

    const { settings, alone } = this.#needsOf(next);
    const live = alone ? settings : this.#widened(settings, station);
    this.#waiting.delete(next);
    station.live = live;
    try {
      await gateway.watch(gateway.configure(live));
    } catch (error) {
      // The config of another scenario may be at fault.
      next.reject(next.mayShare ? new DisturbedError(messageOf(error)) : error);
      if (live !== settings && error instanceof ConfigRefusedError) {
        for (const other of this.#servedBy(live)) this.#separate(other);
      }
      return;
    }

    const playing = this.#seat(next, gateway);
    await (alone ? playing : this.#keepSeating(gateway, live, playing));
    // A scenario that plays alone may have changed the settings.
    station.live = gateway.settings;
    await setImmediate();
  }

  /** Near the end of a run, the other gateways are done before this station could start one. */
  #isBetterLeft(station: Station): boolean {
    const isNearEnd =
      this.#waiting.size < WORTH_A_START && [...this.#waiting].some(({ mayShare }) => mayShare);
    const isAnyAtWork = this.#stations.some(({ isBusy, gateway }) => isBusy && isUsable(gateway));
    return isNearEnd && isAnyAtWork && !isUsable(station.gateway);
  }

  async #retire(station: Station): Promise<void> {
    const { gateway } = station;
    station.gateway = station.live = undefined;
    if (gateway) await this.#fleet.retire(gateway);
  }

  async #replaceGateway(station: Station, kept = station.gateway?.site.plugins ?? []): Promise<void> {
    const wanted = [...kept, ...[...this.#waiting].flatMap(({ plugins }) => plugins)];
    await this.#retire(station);
    const { gateway, sharing } = await this.#fleet.start([...new Set(wanted)], this.mostGateways === 1);
    station.gateway = gateway;
    this.#sharing = sharing;
  }

  /**
   * Best is what needs no reload, and then what keeps the gateway's agents, because OpenClaw reads every catalog anew
   * for an added one. Then come the smallest groups: a reload costs more as sessions pile up, and the gateways can share
   * the large groups to the end.
   */
  #choose(station: Station): Waiting | undefined {
    const all = [...this.#waiting];
    const best =
      all.find((each) => this.#isServedAt(station, each)) ??
      all.find((each) => this.#hasAgentsAt(station, each));
    if (best) return best;

    const groups = [...Map.groupBy(all, (each) => groupOf(this.#needsOf(each).settings)).values()];
    const isAtHome = (other: Station, each: Waiting): boolean =>
      other.isBusy && (this.#isServedAt(other, each) || this.#hasAgentsAt(other, each));
    const isFree = (group: Waiting[]): boolean =>
      group.length >= WORTH_A_RELOAD ||
      !this.#stations.some((other) => group.some((each) => isAtHome(other, each)));
    groups.sort((a, b) => a.length - b.length);
    return (groups.find(isFree) ?? groups[0])?.[0];
  }

  #isServedAt({ live }: Station, waiting: Waiting): boolean {
    return live !== undefined && serves(live, this.#needsOf(waiting).settings);
  }

  /** Whether the scenario has agents beside the main one, and the station has just those. */
  #hasAgentsAt({ live }: Station, waiting: Waiting): boolean {
    const agents = live && extraAgentsOf(live);
    return Boolean(agents) && agents === extraAgentsOf(this.#needsOf(waiting).settings);
  }

  /** These settings, with those of every waiting scenario that can be added to them. */
  #widened(settings: Settings, { live }: Station): Settings {
    if (live && serves(live, settings)) return settings.sessionModels ? live : settings;
    return [...this.#waiting]
      .map((each) => this.#needsOf(each))
      .filter(({ alone }) => !alone)
      .reduce((all, needs) => combined(all, needs.settings) ?? all, settings);
  }

  /** Seats every scenario that the live settings serve, a few at a time, until none is waiting or playing. */
  async #keepSeating(gateway: Gateway, live: Settings, first: Promise<void>): Promise<void> {
    const seats = seatsOn(this.#version);
    let playing = 0;
    const track = async (seated: Promise<void>): Promise<void> => {
      playing++;
      await seated;
      playing--;
      this.#changes.emit("change");
    };
    void track(first);
    while (playing > 0) {
      for (const each of this.#waiting) {
        if (playing >= seats) break;
        if (this.#canJoin(each, live) && canPlay(gateway, each)) void track(this.#seat(each, gateway));
      }
      await once(this.#changes, "change");
    }
  }

  /** Resolves when the scenario has left. */
  async #seat(waiting: Waiting, gateway: Gateway): Promise<void> {
    this.#waiting.delete(waiting);
    const { settings } = this.#needsOf(waiting);
    await new Promise<void>((leave) => waiting.resolve({ gateway, settings, leave }));
    this.#open--;
    await this.#fleet.weigh(gateway);
  }

  #servedBy(live: Settings | undefined): Waiting[] {
    return [...this.#waiting].filter((each) => live && this.#canJoin(each, live));
  }

  #canJoin(waiting: Waiting, live: Settings): boolean {
    const { settings, alone } = this.#needsOf(waiting);
    return !alone && serves(live, settings);
  }

  #needsOf(waiting: Waiting): Needs {
    const { scenario, mayShare, sessionModels } = waiting;
    waiting.needs ??= needsOf(scenario, this.#version, mayShare ? this.#sharing : NO_SHARING, sessionModels);
    return waiting.needs;
  }

  /** Gives a scenario a config of its own, after a merged one was refused. */
  #separate(waiting: Waiting): void {
    waiting.needs = needsOf(waiting.scenario, this.#version, { ...this.#sharing, sessionModels: false });
  }
}

function isUsable(gateway: Gateway | undefined): boolean {
  return gateway !== undefined && !gateway.broken && !gateway.spent;
}

function canPlay(gateway: Gateway, { plugins }: Booking): boolean {
  return isUsable(gateway) && plugins.every((plugin) => gateway.site.plugins.includes(plugin));
}
