import type { Finding, Payload } from "../report/report.js";
import type { Progress } from "../targets/openclaw/install/npm.js";
import { unfinished } from "./plugin-findings.js";
import type { Sending } from "./requests/subject.js";

export interface Results {
  findings: Finding[];
  payloads: Payload[];
}

export function payloadsOf(target: string, model: string, sendings: readonly Sending[]): Payload[] {
  return sendings.map(({ level, shown }) => ({ target, model, level, fields: shown }));
}

/** What has been found on one target so far. It can be reported at any moment, such as after Ctrl-C. */
export class Tally {
  /** How many models had their profile checked. */
  profiles = 0;
  readonly #target: string;
  readonly #onProgress: Progress;
  readonly #general: Finding[] = [];
  /** In the order of the catalog, with nothing for a model that is not done. */
  #models?: Map<string, Results | undefined>;

  constructor(target: string, onProgress: Progress) {
    this.#target = target;
    this.#onProgress = onProgress;
  }

  add(findings: readonly Finding[]): void {
    this.#general.push(...findings);
  }

  /** Says which models are to be tried. */
  expect(models: readonly string[]): void {
    this.#models = new Map(models.map((model) => [model, undefined]));
  }

  finish(model: string, results: Results): void {
    const models = this.#models?.set(model, results);
    const done = [...(models?.values() ?? [])].filter(Boolean);

    this.#onProgress(`${done.length} of ${models?.size}: ${model}`);
  }

  results(): Results {
    const models = [...(this.#models ?? [])];
    const findings = [
      ...this.#general,
      ...models.flatMap(([model, results]) => results?.findings ?? [unfinished(model)]),
      ...(this.#models ? [] : [unfinished()]),
    ];

    return {
      findings: findings.map((finding) => ({ ...finding, target: this.#target })),
      payloads: models.flatMap(([, results]) => results?.payloads ?? []),
    };
  }
}
