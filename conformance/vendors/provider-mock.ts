import { getResponse, http, type RequestHandler } from "msw";
import { isObject, type JsonObject } from "../../src/json.js";
import { nestsDeeperThan } from "../../src/json5/nesting.js";
import type { CapturedRequest } from "../protocol/observation.js";
import type { Answer, Step } from "../protocol/scenario.js";
import { refusalOf } from "../../src/refusals/refusals.js";
import type { WireFormat } from "./wire-format.js";
import { WIRE_FORMATS } from "./wire-formats.js";

/** A deeper body could overflow the stack when the report is written, and the whole run would be lost. */
const MAX_NESTING = 1000;

/** Unless a format has its own, one shape serves the SDKs of Anthropic, OpenAI, OpenRouter and Google. */
function errorResponse(status: number, message: string, format?: WireFormat): Response {
  if (format?.respondWithError) return format.respondWithError(status, message);

  const type = status < 500 ? "invalid_request_error" : "api_error";
  return Response.json({ type: "error", error: { type, code: status, message } }, { status });
}

function parsedOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Every provider at once: MSW handlers that record each model call, and refuse it or answer from a script. */
export class ProviderMock {
  readonly handlers: RequestHandler[] = WIRE_FORMATS.map((format) =>
    http.post(
      ({ request }) => format.endpoint.test(new URL(request.url).pathname),
      ({ request }) => this.#answer(format, request),
    ),
  );

  #requests: CapturedRequest[] = [];
  #answers: Answer[] = [];
  #playMeanwhile?: (step: Step) => Promise<unknown>;
  #calls = 0;
  /** By completion, the reasoning up to and including its own. */
  readonly #reasoningSoFar = new Map<string | undefined, (string | undefined)[]>();

  /** Anything but a model call gets a 404 and is not recorded. */
  readonly fetch = async (request: Request): Promise<Response> =>
    (await getResponse(this.handlers, request)) ?? errorResponse(404, `No mock serves ${request.url}`);

  /** Sets the answers to the next model calls, one each. Later calls are answered `ok`. */
  script(answers: readonly Answer[], playMeanwhile?: (step: Step) => Promise<unknown>): void {
    this.#answers = [...answers];
    this.#playMeanwhile = playMeanwhile;
  }

  /** The model calls since this was last called. */
  takeRequests(): CapturedRequest[] {
    return this.#requests.splice(0);
  }

  #replayedIn(format: WireFormat, body: JsonObject): string[] {
    const kept = this.#reasoningSoFar.get(format.continues?.(body)) ?? [];

    return [...kept, ...(format.replayedIn?.(body) ?? [])].flatMap((reasoning) => reasoning || []);
  }

  async #answer(format: WireFormat, request: Request): Promise<Response> {
    const json = await request.text().catch(() => "");
    if (nestsDeeperThan(json, MAX_NESTING))
      return errorResponse(
        400,
        `The request body nests deeper than the limit of ${MAX_NESTING} levels`,
        format,
      );
    const body = parsedOrUndefined(json);
    if (!isObject(body)) return errorResponse(400, "The request body is not a JSON object", format);
    const captured: CapturedRequest = { url: request.url, format: format.name, body };
    const replayed = this.#replayedIn(format, body);
    if (replayed.length > 0) captured.replayed = replayed;
    this.#requests.push(captured);
    const refusal = refusalOf(captured, request.headers);
    if (refusal) {
      captured.refusal = refusal;
      return errorResponse(400, refusal, format);
    }

    const { text, reasoning, tool, error, meanwhile } = this.#answers.shift() ?? { text: "ok" };
    if (meanwhile) await this.#playMeanwhile?.(meanwhile);
    if (error) return errorResponse(error.status, error.message, format);

    const id = `mock${++this.#calls}`;
    this.#reasoningSoFar.set(id, [...replayed, reasoning]);
    return format.respond(
      {
        id,
        chunks: [text ?? (tool || reasoning ? [] : "ok")].flat(),
        reasoning,
        tool: tool && { name: tool.name, args: tool.args },
      },
      captured,
    );
  }
}
