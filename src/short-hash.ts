/** `node:crypto` is loaded on first use, because it would add to the start of every command. */
export function shortHash(content: string | Buffer): string {
  return process.getBuiltinModule("node:crypto").hash("sha256", content).slice(0, 12);
}
