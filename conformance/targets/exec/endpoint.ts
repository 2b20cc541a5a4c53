import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf } from "../../../src/errors.js";
import { readStream } from "../../../src/read-input.js";
import { MAX_LINE_BYTES } from "../../protocol/adapter.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";
import { decodeBody } from "../../sandbox/decode-body.js";
import type { Launcher } from "./adapter-target.js";

/**
 * A loopback server in front of the mocks. A request's path is a prefix and then the provider's real URL.
 * Each scenario has its own prefix, so that a late request is not taken for the next scenario's.
 */
export async function listenOnLoopback(): Promise<Required<Pick<Launcher, "serve" | "close">>> {
  let current: { prefix: string; providerFetch: ProviderFetch } | undefined;

  async function answer(incoming: IncomingMessage): Promise<Response> {
    const { url = "", method, headersDistinct } = incoming;
    const served = current;
    if (!served || !url.startsWith(served.prefix))
      return new Response("This is not the endpoint of the scenario in progress", { status: 404 });
    const headers = new Headers(
      Object.entries(headersDistinct).map(([name, values]): [string, string] => [name, values!.join(", ")]),
    );
    const body = decodeBody(await readStream(incoming, MAX_LINE_BYTES), headers, MAX_LINE_BYTES);
    headers.delete("content-encoding");
    const init = { method, headers, body: body.length > 0 ? body : undefined };
    return served.providerFetch(new Request(url.slice(served.prefix.length), init as RequestInit));
  }

  const server = createServer(async (incoming, outgoing) => {
    const response = await answer(incoming).catch(
      (error: unknown) => new Response(`The request is refused: ${messageOf(error)}`, { status: 400 }),
    );
    const body = Buffer.from(await response.arrayBuffer());
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;

  return {
    serve(providerFetch) {
      current = { prefix: `/${randomUUID()}/`, providerFetch };
      return `http://127.0.0.1:${port}${current.prefix}`;
    },
    close: () => server.close().closeAllConnections(),
  };
}
