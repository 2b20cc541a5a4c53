import type { JsonObject } from "../../src/json.js";
import type { Overrides } from "../../src/spec/settings.js";

/** One conversation with one model. */
export interface Session {
  /** As a config would name it. */
  model: string;
  stored?: Overrides;
  messages: readonly string[];
  /** The model is made the config's primary one, which costs a reload. Otherwise it is chosen on the session. */
  asPrimary?: boolean;
}

/** Sessions that share a config, so that a gateway plays them without a reload. */
export interface Batch<Item = Session> {
  config: JsonObject;
  sessions: Item[];
}

/** Makes about `count` sessions that the release accepts. The same arguments give the same sessions. */
export type Generate = (options: { release: string; seed: number; count: number }) => Promise<Batch[]>;

/** What is compared of one turn. A key is absent where the turn has no such thing. */
export type Facts = JsonObject;

export interface PlayedSession extends Session {
  /** One for each message. */
  turns: Facts[];
}

/** What a release did, as it is saved. */
export interface Played {
  release: string;
  batches: Batch<PlayedSession>[];
}
