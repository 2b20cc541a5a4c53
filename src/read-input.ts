import { readFileSync, statSync } from "node:fs";

export const MEGABYTE = 1024 * 1024;

function assertWithin(size: number, maxBytes: number): void {
  if (size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / MEGABYTE} MB`);
}

/** A file that is no larger than the limit. A pipe counts only where the user names it, as in `<(git show …)`. */
export function readBytes(file: string, maxBytes: number, { orPipe = false } = {}): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error("there is no such file");
  if (!stats.isFile() && !(orPipe && stats.isFIFO())) throw new Error("it is not a regular file");
  assertWithin(stats.size, maxBytes);
  return readFileSync(file);
}

export function readText(file: string, maxBytes: number): string {
  return new TextDecoder().decode(readBytes(file, maxBytes));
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
