import { existsSync } from "node:fs";
import { join } from "node:path";
import { listAt } from "../../../src/json.js";
import { readManifest } from "../../targets/openclaw/install/npm.js";

/** The entry files that a plugin's `package.json` names, built ones first. */
export function entryFiles(root: string): string[] {
  const file = join(root, "package.json");
  const manifest = existsSync(file) ? readManifest(file) : {};

  return ["runtimeExtensions", "extensions"]
    .flatMap((key) => listAt(manifest, ["openclaw", key]))
    .map(String);
}
