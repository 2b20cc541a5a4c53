import { existsSync } from "node:fs";
import { listedReleases } from "../../src/releases/release-deviations.js";
import { bundledBaseline } from "../baselines/baseline-file.js";
import { withHome } from "../files/paths.js";
import { fixtureFiles, type Folders } from "../suites/golden/load-fixtures.js";

export interface Inputs {
  fixtures?: Folders;
  baseline?: string;
  plugin?: string[];
}

export function dataFilesOf({ fixtures, baseline }: Inputs): string[] {
  const baselines = baseline === "bundled" ? listedReleases().map(bundledBaseline) : [baseline ?? []].flat();
  return [...baselines, ...fixtureFiles(fixtures)];
}

/** The files that an adapter's name mentions, such as its script. */
function adapterFilesOf(target: string): string[] {
  const [, kind, rest = ""] = /^(module|exec):(.*)$/s.exec(target) ?? [];
  const names = kind === "exec" ? rest.split(/["']|\s+/) : [rest];
  return names.map(withHome).filter((name) => existsSync(name));
}

/** The files that a run reads, and so must not write. */
export function inputsOf(target: string, inputs: Inputs): string[] {
  return [...dataFilesOf(inputs), ...adapterFilesOf(target), ...(inputs.plugin ?? [])];
}
