import { cachePath } from "../../src/cache-path.js";
import {
  bytesOf,
  cacheEntries,
  entriesNamed,
  removeEntry,
} from "../../conformance/targets/openclaw/install/cache-entries.js";
import { printable } from "../../conformance/text/printable.js";
import { InputError } from "../../src/errors.js";
import { MEGABYTE } from "../../src/read-input.js";
import { showProgress } from "../progress.js";

function printSize(bytes: number, label: string): void {
  const megabytes = Math.ceil(bytes / MEGABYTE).toLocaleString("en");
  console.log(`${megabytes.padStart(7)} MB  ${printable(label)}`);
}

export function listCache(): void {
  let total = 0;
  for (const entry of cacheEntries()) {
    const bytes = bytesOf(entry);
    total += bytes;
    printSize(bytes, entry.name);
  }
  printSize(total, `in all, in ${cachePath()}`);
}

export async function removeFromCache(names: string[], { all = false }: { all?: boolean }): Promise<void> {
  if (all === names.length > 0) {
    throw new InputError("Name what to remove, as in openclaw@2026.9.6, or give --all, but not both.");
  }
  for (const entry of all ? cacheEntries() : entriesNamed(names)) {
    await removeEntry(entry);
    showProgress(`Removed ${entry.name}.`);
  }
}
