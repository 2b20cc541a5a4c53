import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../src/errors.js";
import { stringAt } from "../../src/json.js";
import { readShippedRuns } from "../baselines/shipped-runs.js";
import { readDataFile } from "../files/data-file.js";
import { commandLine, flagged } from "../../src/command-line.js";

/** The package that a folder or an npm name stands for, whatever its version. */
export function packageOf(plugin: string): string {
  const manifest = join(plugin, "package.json");
  if (!existsSync(manifest)) return plugin.replace(/(?<=.)@[^/]*$/, "");
  return stringAt(readDataFile(manifest, { trusted: true }).value, ["name"]) ?? plugin;
}

const notIn = (plugins: readonly string[], others: readonly string[]): string[] =>
  plugins.filter((plugin) => !others.map(packageOf).includes(packageOf(plugin)));

/**
 * The plugins to run with: a baseline's, and then the user's, which win where both name one package.
 * A file must not get code installed and run, so only the plugins that a bundled baseline names are added unasked.
 */
export function pluginsWith(file: string, recorded: readonly string[], given: readonly string[]): string[] {
  const missing = notIn(recorded, given);
  if (missing.length === 0) return [...given];

  const trusted = readShippedRuns().flatMap(({ plugins }) => plugins);
  const untrusted = missing.filter((plugin) => !trusted.includes(plugin));
  // A plugin under another name, such as a new tarball, may stand in for a recorded one.
  if (untrusted.length > notIn(given, recorded).length) {
    throw new InputError(
      `${file} was recorded with a plugin that this run lacks, so its cases would be skipped. ` +
        `Add ${commandLine(flagged("--plugin", ...untrusted))}, or take it out of the file's \`plugins\`.`,
    );
  }
  return [...missing.filter((plugin) => trusted.includes(plugin)), ...given];
}
