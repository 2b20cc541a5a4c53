import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { stringAt, type JsonObject } from "../../../../src/json.js";

interface Frame {
  type: "res" | "event";
  id?: string;
  event?: string;
  ok?: boolean;
  payload?: JsonObject;
  error?: { code?: string; message?: string };
}

/** The gateway answered a request with an error. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

/** One operator's connection to the gateway's WebSocket API. */
export class GatewayClient {
  /** Emits each of the gateway's events under its name. */
  readonly events = new EventEmitter();
  readonly #responses = new EventEmitter();
  readonly #socket: WebSocket;

  private constructor(port: number) {
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}`);
    this.#socket.on("message", (data: Buffer) => {
      const frame = JSON.parse(data.toString()) as Frame;
      if (frame.type === "res") this.#responses.emit(frame.id ?? "", frame);
      else this.events.emit(`gateway:${frame.event}`, frame.payload);
    });
    // An error is followed by the close, which fails whatever is waiting.
    this.#socket.on("error", () => {});
    this.#socket.on("close", (_code, reason) => {
      const frame = {
        error: { code: "CLOSED", message: `The gateway closed the connection. ${reason.toString()}` },
      };
      for (const id of this.#responses.eventNames()) this.#responses.emit(id, frame);
    });
  }

  static async connect(port: number, token: string, scope: string): Promise<GatewayClient> {
    const client = new GatewayClient(port);
    await once(client.#socket, "message");
    await client.request("connect", {
      minProtocol: 3,
      maxProtocol: 99,
      client: { id: "gateway-client", mode: "backend", version: "1", platform: process.platform },
      role: "operator",
      scopes: [`operator.${scope}`],
      auth: { token },
    });
    return client;
  }

  /** The next of the gateway's events with this name that passes the test. */
  nextEvent(name: string, isWanted: (event: JsonObject) => boolean): Promise<JsonObject> {
    return new Promise((resolve) => {
      const check = (event: JsonObject): void => {
        if (!isWanted(event)) return;
        this.events.off(`gateway:${name}`, check);
        resolve(event);
      };
      this.events.on(`gateway:${name}`, check);
    });
  }

  /** A request that is first only accepted resolves with its final response. */
  request(method: string, params: object): Promise<JsonObject> {
    const id = randomUUID();
    return new Promise((resolve, reject) => {
      this.#responses.on(id, ({ ok, payload = {}, error }: Frame) => {
        if (stringAt(payload, ["status"]) === "accepted") return;
        this.#responses.removeAllListeners(id);
        if (ok) resolve(payload);
        else reject(new Refusal(error?.message ?? `${method} failed`, error?.code));
      });
      this.#socket.send(
        JSON.stringify({ type: "req", id, method, params }),
        (error) => error && reject(error),
      );
    });
  }
}
