import { globSync } from "tinyglobby";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

/** What quick commands import. Bundling them saves a module lookup each at every start. */
const BUNDLED = new Set([
  "commander",
  "chalk",
  "json5",
  "@humanwhocodes/momoa",
  "fastest-levenshtein",
  "dotenv",
]);

const shared = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20.19",
  logLevel: "warning",
} as const;
const external = ["vitest", ...Object.keys(manifest.dependencies).filter((name) => !BUNDLED.has(name))];
// Bundled CommonJS packages call `require` for Node's own modules.
const banner = {
  js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
};

await Promise.all([
  build({
    ...shared,
    entryPoints: {
      thinkcheck: "bin/thinkcheck.ts",
      index: "src/index.ts",
      conformance: "conformance/index.ts",
      vitest: "conformance/vitest/index.ts",
    },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    external,
    banner,
  }),
  // Code that runs inside another process is loaded by path, so each file stands alone.
  build({
    ...shared,
    entryPoints: globSync("conformance/**/*.child.ts").map((file) => ({
      in: file,
      out: file.replace(/^.*\/(.+)\.child\.ts$/, "$1"),
    })),
    outdir: "dist/child",
    outExtension: { ".js": ".mjs" },
    external: ["openclaw", "openclaw/*"],
    banner,
  }),
]);
