import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { MAX_LINE_BYTES } from "../../protocol/adapter.js";
import { listenOnLoopback } from "./endpoint.js";

async function echoOf(encoding, body) {
  const endpoint = await listenOnLoopback();
  onTestFinished(() => endpoint.close());
  const prefix = endpoint.serve(async (request) => new Response(await request.text()));

  return fetch(`${prefix}https://acme.example/v1`, {
    method: "POST",
    headers: { "content-encoding": encoding },
    body,
  });
}

it.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
  ["zstd", zstdCompressSync],
])("decodes a body in %s", async (encoding, compress) => {
  const response = await echoOf(encoding, compress('{"input":"hi"}'));

  expect(await response.text()).toBe('{"input":"hi"}');
});

it("refuses a body that is over the limit once it is decoded", async () => {
  const response = await echoOf("gzip", gzipSync(Buffer.alloc(MAX_LINE_BYTES + 1)));

  expect(response.status).toBe(400);
});
