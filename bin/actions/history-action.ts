import { writeOutput } from "../../conformance/files/output-file.js";
import { historyPage } from "../../conformance/reporters/history/index.js";
import { InputError } from "../../src/errors.js";
import { shippedHistories } from "../../src/releases/recordings/history.js";
import { showProgress } from "../progress.js";

export function historyAction(file: string): void {
  // Other commands take a model or a config in this place, and neither may be written over.
  if (!/\.html?$/i.test(file)) {
    throw new InputError(`"${file}" is not the name of an HTML file. Give one such as history.html.`);
  }

  writeOutput(file, historyPage(shippedHistories()));
  showProgress(`Wrote ${file}`);
}
