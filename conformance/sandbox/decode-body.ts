import { brotliDecompressSync, gunzipSync, inflateSync, zstdDecompressSync } from "node:zlib";

const DECODERS = new Map<string, (body: Buffer, options: { maxOutputLength?: number }) => Buffer>([
  ["gzip", gunzipSync],
  ["deflate", inflateSync],
  ["br", brotliDecompressSync],
  ["zstd", zstdDecompressSync],
]);

/** A request's body as the mocks read it, whatever its `content-encoding`. It throws if that is over `maxBytes`. */
export function decodeBody(body: Buffer, headers: Headers, maxBytes?: number): Buffer {
  const decode = DECODERS.get(headers.get("content-encoding")?.toLowerCase() ?? "");

  return decode && body.length > 0 ? decode(body, { maxOutputLength: maxBytes }) : body;
}
