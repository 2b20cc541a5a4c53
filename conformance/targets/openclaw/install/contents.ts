import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { messageOf } from "../../../../src/errors.js";
import { listAt, objectAt } from "../../../../src/json.js";

/** Has the size of each file that was installed. */
const CONTENTS_FILE = "thinkcheck-contents.json";

const OPENCLAW = "node_modules/openclaw";
const INVENTORY = "dist/postinstall-inventory.json";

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

function readJson(file: string): unknown {
  return JSON.parse(readFileSync(file, "utf8"));
}

/** The files that npm and OpenClaw themselves say are there. It serves a folder that has no list with sizes. */
function declaredFiles(folder: string): string[] {
  const packages = Object.keys(
    objectAt(readJson(join(folder, "node_modules/.package-lock.json")), ["packages"]),
  );
  const own = packages.includes(OPENCLAW) ? listAt(readJson(join(folder, OPENCLAW, INVENTORY)), []) : [];
  return [
    ...packages.map((path) => join(path, "package.json")),
    ...own.map((path) => join(OPENCLAW, String(path))),
  ];
}

/** What is wrong with an installed folder, if anything. Files that were added since do no harm. */
export function damageIn(folder: string): string | undefined {
  const list = join(folder, CONTENTS_FILE);
  const sizeOf = (path: string): number | undefined =>
    statSync(join(folder, path), { throwIfNoEntry: false })?.size;
  try {
    const wrong = existsSync(list)
      ? (readJson(list) as ReturnType<typeof fileSizes>).find(([path, bytes]) => sizeOf(path) !== bytes)?.[0]
      : declaredFiles(folder).find((path) => sizeOf(path) === undefined);
    return wrong && `${wrong} is missing or changed`;
  } catch (error) {
    return messageOf(error);
  }
}
