import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { pluginEnvironment } from "../../targets/openclaw/gateway/credentials.js";
import { gatewayEnvironment } from "../../targets/openclaw/gateway/environment.js";
import { GatewayLog } from "../../targets/openclaw/gateway/log.js";
import { modelListFor } from "../../targets/openclaw/gateway/model-list.js";
import type { Plugin } from "../../targets/openclaw/install/plugin.js";
import type { Release } from "../../targets/openclaw/install/release.js";
import type { ParentApi, SandboxApi } from "../../sandbox/contract.js";
import { connectRpc, type Call } from "../../sandbox/rpc.js";
import { childScript, Sandbox, servedBy } from "../../sandbox/sandbox.js";
import { LOADED_URL, type InspectorApi } from "./contract.js";

type Api = InspectorApi & SandboxApi;

/** The inspector hung or exited, as against a call that threw in it. */
export class InspectorLost extends Error {}

/** A sandboxed process in which the host's own loader loads one plugin, so that its hooks can be called directly. */
export class Inspector {
  readonly log: GatewayLog;
  readonly #sandbox = new Sandbox();
  readonly #requests: string[] = [];
  readonly #call: Call<Api>;
  readonly #ready = Promise.withResolvers<void>();
  readonly #exited: Promise<never>;

  constructor(release: Release, plugin: Plugin) {
    const env = { ...pluginEnvironment([plugin]), ...gatewayEnvironment(release, this.#sandbox.home) };
    const child = this.#sandbox.start(release.node, [childScript("inspector")], {
      port: -1,
      standIns: {},
      env,
    });
    this.log = new GatewayLog(child);
    this.#exited = once(child, "close").then(([code, signal]) => {
      throw new InspectorLost(`the process exited with ${String(code ?? signal)}`);
    });
    this.#exited.catch(() => {});

    const methods: Partial<ParentApi> = {
      fetch: servedBy(async (request) => {
        if (request.url !== LOADED_URL) this.#requests.push(`${request.method} ${request.url}`);
        return modelListFor(request, [plugin]) ?? new Response(null, { status: 503 });
      }),
      bridgeReady: this.#ready.resolve,
    };
    this.#call = connectRpc<Api>(child, methods);
  }

  /** Calls into the inspector, and gives up after this many seconds. */
  within(seconds: number): Call<Api> {
    return async <Name extends keyof Api>(
      method: Name,
      argument: Parameters<Api[Name]>[0],
    ): Promise<Awaited<ReturnType<Api[Name]>>> => {
      const done = new AbortController();
      const hung = setTimeout(seconds * 1000, undefined, { signal: done.signal }).then(() => {
        throw new InspectorLost(`there was no answer in ${seconds} s`);
      });
      try {
        await Promise.race([this.#ready.promise, this.#exited, hung]);
        return await Promise.race([this.#call(method, argument), this.#exited, hung]);
      } finally {
        done.abort();
      }
    };
  }

  /** The HTTP requests so far, in order. */
  requests(): string[] {
    return [...this.#requests];
  }

  /** The connections and programs that were refused so far, in order. */
  blocked(): string[] {
    return this.#sandbox.blocked();
  }

  close(): Promise<void> {
    return this.#sandbox.close();
  }
}
