import { existsSync } from "node:fs";
import type { SlowPatternError } from "../../src/releases/pattern.js";
import { pathOfText, readDataFile } from "../files/data-file.js";
import { dataFilesOf, type Inputs } from "./inputs.js";

/** The error with the file and line of its pattern, if a file has the pattern as it is. */
export function located(error: SlowPatternError, inputs: Inputs): Error {
  for (const name of dataFilesOf(inputs).filter((each) => existsSync(each))) {
    const file = readDataFile(name);
    const path = pathOfText(file, error.pattern);
    if (path) return file.errorAt(path, error.message);
  }
  return error;
}
