import type { JsonObject } from "../../../../src/json.js";
import type { ProbeResult, SessionRef } from "./contract.js";

export interface Payload {
  text?: string;
  isReasoning?: boolean;
}

/** The part of OpenClaw's plugin API that the bridge uses. */
export interface PluginApi {
  registerChannel(channel: { plugin: object }): void;
  registerProvider(provider: object): void;
  registerService(service: { id: string; start(): Promise<void> }): void;
  registerTool(factory: (context: Partial<SessionRef>) => object, options: { name: string }): void;
  registerHttpRoute(route: object): void;
  on(hook: string, handler: (event: unknown, context: Partial<SessionRef>) => Promise<void>): void;
  runtime: {
    config: { current(): JsonObject };
    system: { runHeartbeatOnce(run: object): Promise<{ status: string; reason?: string }> };
    channel: {
      text: { hasControlCommand(text: string, config: JsonObject): boolean };
      reply: {
        finalizeInboundContext(context: JsonObject): JsonObject;
        dispatchReplyWithBufferedBlockDispatcher(dispatch: object): Promise<unknown>;
      };
    };
  };
}

interface State {
  /** The API of the live registration. */
  api?: PluginApi;
  /** The channel's allowlist. */
  allowFrom: string[];
  /** For each chat with a run in flight: where messages go that are sent through the channel, not as a reply. */
  outboxes: Map<string, string[]>;
  /** By session key. */
  probeResults: Map<string, ProbeResult[]>;
}

/** OpenClaw evaluates a plugin several times in one process, and every copy has to see the same state. */
export const state: State = ((globalThis as { thinkcheckState?: State }).thinkcheckState ??= {
  allowFrom: [],
  outboxes: new Map(),
  probeResults: new Map(),
});
