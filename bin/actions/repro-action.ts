import type { ObservedExplanation } from "../../conformance/against/play-against.js";
import { rerunCommand } from "../../conformance/run/repro/bug-report.js";
import { reproOf } from "../../conformance/run/repro/repro.js";
import { assertFreeFolder, writeRepro } from "../../conformance/run/repro/write-repro.js";
import type { ResolveOptions } from "../../src/explain/subject.js";
import { showProgress } from "../progress.js";

/** Checks the folder of `--repro` before a target is played, and gives the function that fills it afterwards. */
export function prepareRepro(
  folder: string,
  options: ResolveOptions,
  plugins?: string[],
): (explanation: ObservedExplanation) => void {
  assertFreeFolder(folder);

  return (explanation) => {
    const repro = reproOf(explanation, options, plugins);
    const report = writeRepro(folder, repro);

    showProgress(`Wrote ${report}. To play it: ${rerunCommand(repro, folder)}`);
  };
}
