import { randomBytes } from "node:crypto";
import { getResponse, type RequestHandler } from "msw";
import type { ProviderFetch } from "../../../protocol/provider-fetch.js";
import { SIGN_INS } from "../../../vendors/sign-ins.js";
import { formatOf } from "../user-messages.js";

const MARK = /tc[\da-f]{12}x/g;

/** A name for one scenario. It goes into its chat ids and session keys, which OpenClaw tells the model. */
export function newMark(): string {
  return `tc${randomBytes(6).toString("hex")}x`;
}

export function marksIn(text: string): Set<string> {
  return new Set(text.match(MARK));
}

export interface Line {
  fetch: ProviderFetch;
  /** Told of a model call that may be this scenario's or another's. */
  onDoubt(): void;
}

/** Passes each provider request to the scenario that caused it, and to none when that is not certain. */
export class Switchboard {
  /** Answers what is asked for no one scenario, such as a list of models. */
  services: RequestHandler[] = [];
  readonly #lines = new Map<string, Line>();

  connect(mark: string, line: Line): void {
    this.#lines.set(mark, line);
  }

  disconnect(mark: string): void {
    this.#lines.delete(mark);
  }

  async fetch(request: Request): Promise<Response | undefined> {
    const served = formatOf(request)
      ? undefined
      : await getResponse([...SIGN_INS, ...this.services], request);
    if (served) return served;

    const marks = [...marksIn(await request.clone().text())];
    const candidates = marks.length > 0 ? marks : [...this.#lines.keys()];
    const lines = candidates.flatMap((mark) => this.#lines.get(mark) ?? []);
    if (lines.length <= 1) return lines[0]?.fetch(request);

    if (formatOf(request)) for (const line of lines) line.onDoubt();
    return undefined;
  }
}
