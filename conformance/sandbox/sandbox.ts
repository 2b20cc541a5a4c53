import { spawn, type ChildProcess } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../src/package-root.js";
import type { ProviderFetch } from "../protocol/provider-fetch.js";
import { POLICY_VARIABLE, type ParentApi, type SandboxPolicy } from "./contract.js";
import { killTree } from "./kill-tree.js";
import { removeHome } from "./remove-home.js";

export function childScript(name: string): string {
  return packagePath("dist", "child", `${name}.mjs`);
}

/** Serves the sandboxed process's HTTP requests from a fetch function. */
export function servedBy(providerFetch: ProviderFetch): ParentApi["fetch"] {
  return async ({ url, method, headers, body }) => {
    const response = await providerFetch(
      new Request(url, { method, headers, body: body ? Buffer.from(body, "base64") : null }),
    );
    const { status } = response;
    return {
      status,
      headers: [...response.headers],
      body: Buffer.from(await response.arrayBuffer()).toString("base64"),
    };
  };
}

/** A throwaway home, and one Node process in it that can reach nothing but its parent and its own port. */
export class Sandbox {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "thinkcheck-")));
  readonly temp = join(this.home, "tmp");
  readonly #blockedLog = join(this.home, "blocked.log");
  #child?: ChildProcess;
  #exited?: Promise<unknown>;

  constructor() {
    process.on("exit", this.#destroy);
    mkdirSync(this.temp);
  }

  start(
    node: string,
    args: string[],
    {
      env,
      ...limits
    }: Pick<SandboxPolicy, "port" | "standIns" | "fixedFolder" | "profileFolder"> & {
      env: Record<string, string>;
    },
  ): ChildProcess {
    const { home, temp } = this;
    const policy: SandboxPolicy = {
      ...limits,
      home,
      preload: childScript("preload"),
      blockedLog: this.#blockedLog,
    };
    const child = spawn(node, ["--require", policy.preload, ...args], {
      cwd: home,
      env: {
        // Node cannot start on Windows without it.
        SystemRoot: process.env.SystemRoot,
        HOME: home,
        USERPROFILE: home,
        TMPDIR: temp,
        TEMP: temp,
        TMP: temp,
        ...env,
        [POLICY_VARIABLE]: JSON.stringify(policy),
      },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      // In a group of its own it outlives Ctrl-C long enough to clean up, and its children can be ended with it.
      detached: true,
      windowsHide: true,
    });
    this.#exited = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
    return (this.#child = child);
  }

  /** The connections, queries and programs that were refused so far. */
  blocked(): string[] {
    return existsSync(this.#blockedLog)
      ? readFileSync(this.#blockedLog, "utf8").split("\n").slice(0, -1)
      : [];
  }

  async close(): Promise<void> {
    this.#kill();
    await this.#exited;
    this.#destroy();
    process.off("exit", this.#destroy);
  }

  #kill(): void {
    if (this.#child?.pid) killTree(this.#child.pid);
    this.#child = undefined;
  }

  readonly #destroy = (): void => {
    this.#kill();
    removeHome(this.home);
  };
}
