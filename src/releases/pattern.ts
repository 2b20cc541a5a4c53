import { createContext, Script, type Context } from "node:vm";
import { InputError, messageOf } from "../errors.js";

/** Far more than a sound pattern needs on a busy machine, and short enough to wait for after Ctrl-C. */
const MOST_SECONDS = 3;

/** A regular expression that backtracks without end. */
export class SlowPatternError extends InputError {
  constructor(readonly pattern: string) {
    super(
      `the pattern ${JSON.stringify(pattern)} took over ${MOST_SECONDS} s on one text. ` +
        "Rewrite it without a repeat inside a repeat, such as (.+)+.",
    );
  }
}

let timed: { script: Script; context: Context } | undefined;

/** Uses someone's regular expression under a time limit. Only `vm` can interrupt one that is running. */
export function withPattern<Result>(
  pattern: string,
  flags: string,
  use: (expression: RegExp) => Result,
): Result {
  const { script, context } = (timed ??= { script: new Script("work()"), context: createContext() });
  context.work = () => use(new RegExp(pattern, flags));
  try {
    return script.runInContext(context, { timeout: MOST_SECONDS * 1000 }) as Result;
  } catch (error) {
    const hasTimedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw hasTimedOut ? new SlowPatternError(pattern) : error;
  }
}

export function patternFault(pattern: string, flags: string): string | undefined {
  try {
    new RegExp(pattern, flags);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
