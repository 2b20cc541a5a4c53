import { CommanderError } from "commander";
import { messageOf } from "../src/errors.js";
import { EXIT } from "./exit-codes.js";
import { createProgram } from "./program.js";
import { printable } from "../conformance/text/printable.js";

// A reader such as `head` may close the pipe early. That is no error, and cleanup must still run.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = EXIT.badInput;
  });
}

// All is written by now, and freeing the heap piece by piece would only take time.
process.once("beforeExit", () => process.exit());

createProgram(process.argv[2])
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
      return;
    }
    process.stderr.write(`error: ${printable(messageOf(error))}\n`);
    process.exitCode =
      error instanceof Error && error.name === "TargetError" ? EXIT.targetFailed : EXIT.badInput;
  });
