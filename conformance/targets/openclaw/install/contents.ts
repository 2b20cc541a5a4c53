import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { messageOf } from "../../../../src/errors.js";

/** Has the size of each file that was installed. */
const CONTENTS_FILE = "thinkcheck-contents.json";

/** The size in bytes of each file below a folder, by its path from there. Links are not followed. */
export function fileSizes(folder: string): [path: string, bytes: number][] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [relative(folder, file), statSync(file).size]);
}

export function listContents(folder: string): void {
  writeFileSync(join(folder, CONTENTS_FILE), JSON.stringify(fileSizes(folder)));
}

/** What is wrong with an installed folder, if anything. Files that were added since do no harm. */
export function damageIn(folder: string): string | undefined {
  const list = join(folder, CONTENTS_FILE);
  const sizeOf = (path: string): number | undefined =>
    statSync(join(folder, path), { throwIfNoEntry: false })?.size;
  try {
    const listed = JSON.parse(readFileSync(list, "utf8")) as ReturnType<typeof fileSizes>;
    const wrong = listed.find(([path, bytes]) => sizeOf(path) !== bytes)?.[0];
    return wrong && `${wrong} is missing or changed`;
  } catch (error) {
    return messageOf(error);
  }
}
