import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";

export const MEGABYTE = 1024 * 1024;

function assertWithin(size: number, maxBytes: number): void {
  if (size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / MEGABYTE} MB`);
}

/** A pipe has no size to ask for, so it is counted as it is read. */
function readPipe(file: string, maxBytes: number): Buffer {
  const descriptor = openSync(file, "r");
  const buffer = Buffer.allocUnsafe(maxBytes + 1);
  let size = 0;
  let count: number;

  try {
    while ((count = readSync(descriptor, buffer, size, buffer.length - size, null)) > 0) {
      size += count;
      assertWithin(size, maxBytes);
    }
    return buffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

/** A file that is no larger than the limit. A pipe counts only where the user names it, as in `<(git show …)`. */
export function readBytes(file: string, maxBytes: number, { orPipe = false } = {}): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error("there is no such file");
  if (orPipe && stats.isFIFO()) return readPipe(file, maxBytes);
  if (!stats.isFile()) throw new Error("it is not a regular file");

  assertWithin(stats.size, maxBytes);
  return readFileSync(file);
}

/** A stray byte is replaced, as in OpenClaw. UTF-16 would be misread whole: it shows by its mark or its zero bytes. */
export function textOf(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (text.startsWith("\uFFFD\uFFFD") || text.includes("\0"))
    throw new Error("it is not UTF-8 text. Save it as UTF-8");

  return text;
}

export function readText(file: string, maxBytes: number, options?: { orPipe: boolean }): string {
  return textOf(readBytes(file, maxBytes, options));
}

/** All of a stream. It stops reading at the limit. */
export async function readStream(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    assertWithin((size += chunk.length), maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
