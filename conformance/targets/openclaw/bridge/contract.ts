import type { JsonObject, Path } from "../../../../src/json.js";

/** The id of the bridge plugin and of the messaging channel that it provides. */
export const BRIDGE_ID = "thinkcheck";
export const TEST_PROVIDER = "test-plugin";
/** A second model of the test provider. It shows whether a session can choose its own. */
export const SECOND_TEST_MODEL = `${TEST_PROVIDER}/second`;
export const PROBE_TOOL = "probe";
/** Every authorised sender has this phone number, which makes them the owner without a config change. */
export const OWNER_NUMBER = "+15555550100";
export const CLAUDE_ROUTE = "/claude-cli/launch";

/** Holds the scenario's `TestPlugin`. A file, because OpenClaw also loads plugins in worker threads. */
export const TEST_PLUGIN_FILE = "test-plugin.json";

export interface SessionRef {
  agentId: string;
  sessionKey: string;
}

export interface Conversation extends SessionRef {
  senderId: string;
  /** The chat that replies are addressed to. */
  chatId: string;
  /** The id of the group that the chat is, if it is one. */
  group?: string;
  authorized: boolean;
}

export interface Delivered {
  replies: string[];
  previews: string[];
}

export interface ProbeResult {
  output?: string;
  error?: string;
}

/** What the bridge plugin does for the parent. */
export interface BridgeApi {
  send(message: Conversation & { text: string }): Promise<Delivered>;
  heartbeat(conversation: Conversation): Promise<Delivered>;
  readSession(session: SessionRef): Promise<JsonObject>;
  seedSession(seed: SessionRef & { overrides: JsonObject }): Promise<void>;
  forgetSessions(mark: string): Promise<void>;
  scriptProbe(script: Pick<SessionRef, "sessionKey"> & { results: ProbeResult[] }): void;
  /** Has OpenClaw load a plugin now, and gives the ids of the providers that it registers. */
  loadProviders(pluginId: string): Promise<string[]>;
  /** The `provider/model` of each model that these plugins' catalog hooks give for this key. */
  listModels(query: { pluginIds: string[]; apiKey: string }): Promise<string[]>;
  replaceProfiles(profiles: Record<string, JsonObject>): Promise<void>;
  loadCatalog(options: { readOnly: boolean }): Promise<void>;
  /** Whether the next reload keeps `channels`. OpenClaw drops them while it is told to start no channel. */
  keepChannels(isOn: boolean): void;
  liveConfigAt(path: Path): unknown;
}
