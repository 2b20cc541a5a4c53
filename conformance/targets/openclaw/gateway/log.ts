import type { ChildProcess } from "node:child_process";
import { EventEmitter } from "node:events";
import { createInterface } from "node:readline";

const TAIL_LINES = 15;
const LINE_LIMIT = 600;
const PLUGIN_FAULT =
  /\[(?:plugins|gateway)\].*(?:plugin.*(?:fail|error|missing|blocked|skipp|requires)|failed (?:to load|during))/i;

/** What the gateway prints. It logs to both streams. */
export class GatewayLog {
  readonly #pluginErrors: string[] = [];
  readonly #lines = new EventEmitter();
  readonly #tail: string[] = [];

  constructor({ stdout, stderr }: ChildProcess) {
    for (const input of [stdout, stderr]) {
      if (input) createInterface({ input }).on("line", (line) => this.#add(line));
    }
  }

  /** What was logged about a plugin that did not load. */
  loadErrorsOf(pluginId: string): string[] {
    const names = (line: string): boolean => line.split(/[^\w@/.-]+/).includes(pluginId);
    return [...new Set(this.#pluginErrors.filter(names))];
  }

  tail(): string {
    return this.#tail.join("\n");
  }

  /** The next line that matches. */
  next(pattern: RegExp, giveUp?: AbortSignal): Promise<string> {
    return new Promise((resolve) => {
      const check = (line: string): void => {
        if (!pattern.test(line)) return;
        this.#lines.off("line", check);
        resolve(line);
      };
      this.#lines.on("line", check);
      giveUp?.addEventListener("abort", () => this.#lines.off("line", check));
    });
  }

  #add(whole: string): void {
    if (process.env.THINKCHECK_GATEWAY_LOG) process.stderr.write(`${whole}\n`);
    const line = whole.slice(0, LINE_LIMIT);
    if (this.#tail.push(line) > TAIL_LINES) this.#tail.shift();
    if (PLUGIN_FAULT.test(line)) this.#pluginErrors.push(line.replace(/^\S+ \[\w+\] /, ""));
    this.#lines.emit("line", line);
  }
}
