import type { ChildProcess } from "node:child_process";
import * as v from "valibot";
import { messageOf } from "../../../src/errors.js";
import { RESULT_SCHEMAS, type AdapterRequest } from "../../protocol/adapter.js";
import { killTree } from "../../sandbox/kill-tree.js";
import { SIGNALS } from "../../sandbox/signals.js";
import { masked } from "../../text/without-secrets.js";
import { ResponseReader, type Envelope } from "./response-reader.js";
import { killGroupOnDeath } from "./watchdog.js";

type RequestType = AdapterRequest["type"];
type Fields<Type> = Omit<Extract<AdapterRequest, { type: Type }>, "id" | "type">;
type Result<Type extends RequestType> = v.InferOutput<(typeof RESULT_SCHEMAS)[Type]>;

const STDERR_KEPT = 4000;
/** How long an adapter has to exit once its stdin is closed, and its pipes to drain once it has. */
const GRACE_MILLISECONDS = 1000;
/** One running adapter. Whatever breaks the protocol ends it, because its state is then unknown. */
export class AdapterProcess {
  readonly #child: ChildProcess;
  readonly #pending = new Map<number, (response: Envelope) => void>();
  readonly #closed: Promise<void>;
  readonly #secrets: readonly string[];
  #calls = 0;
  #stderr = "";
  #fault?: string;

  /** The child has pipes for stdio and, but on Windows, a process group of its own. No error shows the `secrets`. */
  constructor(child: ChildProcess, secrets: readonly string[]) {
    this.#child = child;
    this.#secrets = secrets;
    process.on("exit", this.#kill);
    for (const signal of SIGNALS) process.prependListener(signal, this.#onSignal);

    const reader = new ResponseReader(secrets);
    child.stdout!.on("data", (chunk: Buffer) => {
      try {
        for (const response of reader.read(chunk)) this.#receive(response);
      } catch (error) {
        child.stdout!.destroy();
        this.#fail(messageOf(error));
      }
    });
    child.stderr!.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = masked(this.#stderr + text, secrets).slice(-STDERR_KEPT);
    });
    // A write to a dead adapter fails, and its exit says why.
    child.stdin!.on("error", () => {});
    this.#closed = this.#untilClosed();
  }

  get isRunning(): boolean {
    return this.#fault === undefined;
  }

  async call<Type extends RequestType>(
    type: Type,
    fields: Fields<Type>,
    timeoutSeconds: number,
  ): Promise<Result<Type>> {
    if (type === "open") this.#stderr = "";
    const id = ++this.#calls;
    const timer = setTimeout(
      () => this.#fail(`The adapter did not answer "${type}" in ${timeoutSeconds} s.`),
      timeoutSeconds * 1000,
    );
    const response = await new Promise<Envelope | void>((resolve) => {
      this.#pending.set(id, resolve);
      if (this.isRunning) this.#child.stdin!.write(`${JSON.stringify({ id, type, ...fields })}\n`);
      else resolve();
    });
    clearTimeout(timer);

    if (response && "result" in response) {
      const parsed = v.safeParse(RESULT_SCHEMAS[type], response.result, { abortEarly: true });
      if (parsed.success) return parsed.output;
      const [issue] = parsed.issues;
      const place = ["result", v.getDotPath(issue)].filter(Boolean).join(".");
      const cause = issue.expected === "never" ? "this key is not known" : issue.message;
      this.#fail(`The adapter's answer to "${type}" is wrong at ${place}: ${cause}`);
    }
    if (!this.isRunning) await this.#closed;
    const cause = this.#fault ?? `The adapter failed: ${(response as { error: string }).error}`;
    const stderr = this.#stderr.trim();
    throw new Error(
      masked(cause, this.#secrets).slice(0, STDERR_KEPT) + (stderr && `\nIts stderr:\n${stderr}`),
    );
  }

  async close(): Promise<void> {
    this.#child.stdin!.end();
    const timer = setTimeout(this.#kill, GRACE_MILLISECONDS);
    await this.#closed;
    clearTimeout(timer);
  }

  #receive(response: Envelope): void {
    const resolve = this.#pending.get(response.id);
    if (!resolve) throw new Error(`The adapter answered the id ${response.id}, which no open request has.`);
    this.#pending.delete(response.id);
    resolve(response);
  }

  #fail(fault: string): void {
    this.#fault ??= fault;
    this.#kill();
  }

  async #untilClosed(): Promise<void> {
    const child = this.#child;
    const callOff = killGroupOnDeath(child.pid);
    const drained = new Promise((resolve) => child.once("close", resolve));
    const ending = await new Promise<string>((resolve) => {
      child.once("exit", (code, signal) => resolve(`The adapter exited with ${code ?? signal}.`));
      child.once("error", (error) => resolve(`The adapter could not be run: ${error.message}`));
    });
    this.#fail(ending);
    callOff();
    this.#release();
    // A process that left the group may hold the pipes open for ever.
    const timer = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), GRACE_MILLISECONDS);
    await drained;
    clearTimeout(timer);
    for (const [id, resolve] of this.#pending) resolve({ id, error: ending });
  }

  #release(): void {
    process.off("exit", this.#kill);
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
  }

  readonly #kill = (): void => {
    if (this.#child.pid) killTree(this.#child.pid);
  };

  /** A group of its own does not get the terminal's Ctrl-C. */
  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.#kill();
    this.#release();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
}
