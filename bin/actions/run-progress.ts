import type { CaseResult } from "../../conformance/report/report.js";
import { isProblem } from "../../conformance/report/outcome.js";
import { showProgress } from "../progress.js";

/** A terminal has one line that is redrawn. A log gets a new line now and then. */
const PAUSE_MS = { terminal: 100, log: 10_000 };

/** Shows on stderr how far a run is. */
export class RunProgress {
  readonly #redraws = process.stderr.isTTY && process.env.TERM !== "dumb";
  #done = 0;
  #problems = 0;
  #shownAt = -Infinity;

  readonly message = (text: string): void => {
    this.clear();
    showProgress(text);
  };

  readonly result = (result: CaseResult, total: number): void => {
    this.#done++;
    if (isProblem(result)) this.#problems++;
    if (performance.now() - this.#shownAt < PAUSE_MS[this.#redraws ? "terminal" : "log"]) return;
    this.#shownAt = performance.now();
    const line = `Checked ${this.#done} of ${total}${this.#problems > 0 ? `, ${this.#problems} failing` : ""}`;
    if (this.#redraws) process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\u001b[K`);
    else showProgress(line);
  };

  clear(): void {
    if (this.#redraws) process.stderr.write("\r\u001b[K");
  }
}
