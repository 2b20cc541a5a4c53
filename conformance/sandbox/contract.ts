import type { Call } from "./rpc.js";

/** The variable that carries a `SandboxPolicy` to every thread and Node child. */
export const POLICY_VARIABLE = "THINKCHECK_SANDBOX";

export interface SandboxPolicy {
  /** The throwaway home. It is removed when the parent goes away. */
  home: string;
  /** Set in the gateway's own children. Like its worker threads, they cannot reach the mocks: their requests are refused. */
  nested?: true;
  /** The one port that may be reached, on loopback. */
  port: number;
  preload: string;
  /** Each refused attempt is appended here as a line. */
  blockedLog: string;
  /** Programs, by name, that are replaced by Node with these arguments. */
  standIns: Record<string, string[]>;
  /** A folder in which nothing changes while the process runs. */
  fixedFolder?: string;
  /** Where to save a CPU profile of the main thread. */
  profileFolder?: string;
}

interface HttpMessage {
  headers: [string, string][];
  /** In base64: the two processes may run different versions of Node, which share only JSON. */
  body: string;
}

/** What the parent does for the sandboxed process. */
export interface ParentApi {
  fetch(request: HttpMessage & { url: string; method: string }): Promise<HttpMessage & { status: number }>;
  bridgeReady(): void;
}

/** What the preload does for the parent. */
export interface SandboxApi {
  setClockOffset(milliseconds: number): void;
  hurryWatcher(isOn: boolean): void;
  /** `resident` is in bytes, and `heapFilled` the main thread's share of its limit. */
  memoryUsed(): { resident: number; heapFilled: number };
  /** Saves what Node would save on a clean exit. */
  finish(): void;
}

/** How code that is loaded later in the same process joins the preload's connection to the parent. */
export interface Link {
  methods: object;
  call: Call<ParentApi>;
}

export const shared = globalThis as { thinkcheckLink?: Link };
