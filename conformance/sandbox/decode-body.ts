import { brotliDecompressSync, gunzipSync, inflateSync, zstdDecompressSync } from "node:zlib";

const DECODERS = new Map<string, (body: Buffer, options: { maxOutputLength?: number }) => Buffer>([
  ["gzip", gunzipSync],
  ["deflate", inflateSync],
  ["br", brotliDecompressSync],
  ["zstd", zstdDecompressSync],
]);

/** The mocks read plain bodies, and some clients compress, as the Codex route does. It throws past `maxBytes`. */
export function decodeBody(body: Buffer, headers: Headers, maxBytes?: number): Buffer {
  const decode = DECODERS.get(headers.get("content-encoding")?.toLowerCase() ?? "");

  return decode && body.length > 0 ? decode(body, { maxOutputLength: maxBytes }) : body;
}
