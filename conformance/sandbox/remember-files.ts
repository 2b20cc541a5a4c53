import fs from "node:fs";
import { sep } from "node:path";

const QUESTIONS = ["existsSync", "lstatSync", "realpathSync", "statSync"] as const;

type Question = (path: unknown, options?: unknown) => unknown;

/**
 * Asks the disk only once about each file below a folder that does not change. Some releases look at every bundled
 * plugin's files many times in each turn.
 */
export function rememberFilesBelow(folder: string): void {
  for (const name of QUESTIONS) {
    const ask = fs[name] as Question;
    const answers = new Map<string, unknown>();
    const remembered: Question = (path, options) => {
      if (typeof path !== "string" || !path.startsWith(folder + sep)) return ask(path, options);

      return answers.getOrInsertComputed(path + JSON.stringify(options), () => ask(path, options));
    };

    // `realpathSync` has the property `native`.
    Object.assign(fs, { [name]: Object.assign(remembered, ask) });
  }
}
