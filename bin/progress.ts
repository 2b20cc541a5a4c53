import { printable } from "../conformance/text/printable.js";

export function showProgress(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}
