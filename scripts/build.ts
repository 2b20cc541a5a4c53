import { globSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { writeBundledBaselines } from "./releases/bundled-files.js";
import { readStore } from "./releases/store.js";
import { writeCodeCache } from "./code-cache/write-code-cache.js";

const shared: BuildOptions = { bundle: true, platform: "node", target: "node26", logLevel: "warning" };

/** The modules behind the commands that must start at once. */
const QUICK = /\/(resolve|validate|levels|upgrade)-action\.js$/;

const lazyEntries: Record<string, string> = {};

/** Leaves every other `import()` out of the CLI's file, and notes it for the ES module build. */
const deferSlowCommands: Plugin = {
  name: "defer-slow-commands",
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import" || QUICK.test(path)) return undefined;
      const name = `commands/${basename(path, ".js")}`;
      const source = resolve(resolveDir, path.replace(/js$/, "ts"));
      if ((lazyEntries[name] ??= source) !== source) throw new Error(`Two lazy modules are named ${name}`);
      return { path: `./${name}.js`, external: true };
    });
  },
};

writeBundledBaselines(readStore());

// These are named by their content, so old ones would pile up.
rmSync("dist/chunks", { recursive: true, force: true });
// V8 tells a stale cache only by the length of its source.
rmSync("dist/compiled", { recursive: true, force: true });

// One CommonJS file starts in half the time that the ES module loader needs for the same code.
await build({
  ...shared,
  entryPoints: ["bin/thinkcheck.ts", "bin/main.ts", "bin/import-command.ts"],
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  minifyWhitespace: true,
  define: { "import.meta.dirname": "__dirname", "import.meta.filename": "__filename" },
  plugins: [deferSlowCommands],
});
await writeCodeCache("dist");

await Promise.all([
  build({
    ...shared,
    entryPoints: {
      ...lazyEntries,
      index: "src/index.ts",
      conformance: "conformance/index.ts",
      vitest: "conformance/vitest/index.ts",
    },
    outdir: "dist",
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    packages: "external",
  }),
  // Code that runs inside another process is loaded by path, so each file stands alone.
  build({
    ...shared,
    entryPoints: globSync("conformance/**/*.child.ts").map((file) => ({
      in: file,
      out: basename(file, ".child.ts"),
    })),
    outdir: "dist/child",
    format: "esm",
    outExtension: { ".js": ".mjs" },
    external: ["openclaw", "openclaw/*"],
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
]);
