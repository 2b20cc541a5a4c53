import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { globSync } from "tinyglobby";
import { bundledBaseline, readBaseline } from "../conformance/baselines/baseline-file.js";
import { shortHash } from "../conformance/targets/openclaw/install/cache.js";
import { REVISIONS } from "../src/spec/revisions.js";

const shared: BuildOptions = { bundle: true, platform: "node", target: "node20.19", logLevel: "warning" };

/** The modules behind the commands that must start at once. */
const QUICK = /\/(resolve|validate|levels)-action\.js$/;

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

/** Few runs of a quick command use these, and commander starts no program here. */
const SELDOM_USED = /^(?:dotenv|json5|picomatch|node:child_process)$/;

/** Loads each of them when one of its properties is first read. */
const loadOnUse: Plugin = {
  name: "load-on-use",
  setup(plugin) {
    plugin.onResolve({ filter: SELDOM_USED }, ({ path, namespace }) =>
      namespace === "on-use" ? undefined : { path, namespace: "on-use" },
    );
    plugin.onLoad({ filter: /./, namespace: "on-use" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, key) => require("${path}")[key] });`,
      resolveDir: ".",
    }));
  },
};

// `resolve` reads a baseline on every run, and JSON takes it a tenth of the time of JSON5.
mkdirSync("dist/deviations", { recursive: true });
for (const { release } of REVISIONS)
  writeFileSync(`dist/deviations/${release}.json`, JSON.stringify(readBaseline(bundledBaseline(release))));

// These are named by their content, so old ones would pile up.
for (const folder of ["dist/chunks", "dist/compiled"]) rmSync(folder, { recursive: true, force: true });

// One minified CommonJS function starts in half the time that the ES module loader needs for the same code.
const { outputFiles } = await build({
  ...shared,
  entryPoints: ["bin/thinkcheck.ts"],
  write: false,
  format: "cjs",
  minify: true,
  define: { "import.meta.dirname": "__dirname" },
  plugins: [deferSlowCommands, loadOnUse],
});
const body = outputFiles![0]!.text.replaceAll('import("./commands/', 'importBeside("./commands/');
await build({
  ...shared,
  entryPoints: ["bin/launcher.ts"],
  outfile: "dist/thinkcheck.cjs",
  format: "cjs",
  define: { BUNDLE_HASH: JSON.stringify(shortHash(body)) },
});
writeFileSync("dist/cli.bundle", `(function (require, __dirname, importBeside) {${body}\n})`);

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
