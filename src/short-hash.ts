/** `node:crypto` is loaded on first use, because it would add to the start of every command. */
export function shortHash(content: string | Buffer): string {
  return process
    .getBuiltinModule("node:crypto")
    .createHash("sha256")
    .update(content)
    .digest("hex")
    .slice(0, 12);
}
