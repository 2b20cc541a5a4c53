import { readFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { packagePath } from "../../src/package-root.js";
import type * as Reference from "../../conformance/targets/reference/index.js";
import type { Target } from "../../conformance/targets/target.js";
import type { Spec } from "../../src/spec/revisions.js";
import { applyMutant, type Mutant } from "./mutant.js";

function patching(mutant: Mutant): Plugin {
  return {
    name: "mutant",
    setup(bundler) {
      let isApplied = false;
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        if (path !== packagePath(mutant.file)) return undefined;
        isApplied = true;
        return { contents: applyMutant(mutant, await readFile(path, "utf8")), loader: "ts" };
      });
      bundler.onEnd(() => {
        if (!isApplied)
          throw new Error(`The mutant "${mutant.fault}" patches a file that the reference does not use.`);
      });
    },
  };
}

/** A private copy of the reference target. The harness, and the reference that it consults, stay as they are. */
export async function loadReference(spec: Spec, mutant?: Mutant): Promise<Target> {
  const { outputFiles } = await build({
    entryPoints: [packagePath("conformance/targets/reference/index.ts")],
    bundle: true,
    write: false,
    platform: "node",
    mainFields: ["module", "main"],
    format: "esm",
    logLevel: "silent",
    plugins: mutant ? [patching(mutant)] : [],
  });
  const code = Buffer.from(outputFiles[0]!.contents).toString("base64");
  const { referenceTarget } = (await import(`data:text/javascript;base64,${code}`)) as typeof Reference;
  return referenceTarget(spec);
}
