import { EXIT } from "./exit-codes.js";
import { createProgram } from "./program.js";
import { reportError } from "./report-error.js";

// A reader such as `head` may close the pipe early. That is no error, and cleanup must still run.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = EXIT.badInput;
  });
}

// Left to Node, this would exit 1, which means that the target failed its checks.
process.on("uncaughtException", (error) => process.exit(reportError(error)));

// All is written by now, and freeing the heap piece by piece would only take time.
process.once("beforeExit", () => process.exit());

createProgram(process.argv[2])
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = reportError(error);
  });
