import * as v from "valibot";
import { MAX_LINE_BYTES } from "../../protocol/adapter.js";
import { masked } from "../../text/without-secrets.js";

/** A result is checked later, against the type of the request that it answers. */
const EnvelopeSchema = v.union([
  v.strictObject({ id: v.number(), result: v.unknown() }),
  v.strictObject({ id: v.number(), error: v.string() }),
]);

export type Envelope = v.InferOutput<typeof EnvelopeSchema>;

const NEWLINE = 0x0a;
const EXCERPT_LENGTH = 200;
const decoder = new TextDecoder("utf-8", { fatal: true });

function parseLine(line: Buffer, secrets: readonly string[]): Envelope {
  try {
    return v.parse(EnvelopeSchema, JSON.parse(decoder.decode(line)));
  } catch {
    throw new Error(
      `The adapter wrote ${JSON.stringify(masked(line.toString(), secrets).slice(0, EXCERPT_LENGTH))} to stdout. ` +
        `Each line there must be {"id", "result"} or {"id", "error"} as JSON in UTF-8; write logs to stderr.`,
    );
  }
}

/** Turns an adapter's stdout into responses. It never holds more than one line of the allowed length. */
export class ResponseReader {
  #parts: Buffer[] = [];
  #length = 0;

  /** An error shows a line without the `secrets`. */
  constructor(private readonly secrets: readonly string[] = []) {}

  /** The responses that this chunk completes. It throws at the first line that is not one. */
  *read(chunk: Buffer): Generator<Envelope> {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.#add(chunk.subarray(start, end));
      const line = Buffer.concat(this.#parts.splice(0));
      this.#length = 0;
      start = end + 1;
      yield parseLine(line, this.secrets);
    }
    this.#add(chunk.subarray(start));
  }

  #add(part: Buffer): void {
    this.#length += part.length;
    if (this.#length > MAX_LINE_BYTES)
      throw new Error(`The adapter wrote a line that is over the limit of ${MAX_LINE_BYTES / 2 ** 20} MB.`);
    this.#parts.push(part);
  }
}
