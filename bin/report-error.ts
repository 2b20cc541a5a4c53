import { CommanderError } from "commander";
import { printable } from "../conformance/text/printable.js";
import manifest from "../package.json" with { type: "json" };
import { messageOf } from "../src/errors.js";
import { EXIT, type ExitCode } from "./exit-codes.js";

/** Errors are told by their `name`, because the quick commands and the others each bundle their own classes. */
function exitCodeOf(error: unknown): ExitCode {
  if (!(error instanceof Error)) return EXIT.bug;
  if (error.name === "TargetError") return EXIT.targetFailed;

  // A call that the system refused, as on a full disk, is for the user to put right.
  return error.name === "InputError" || "syscall" in error ? EXIT.badInput : EXIT.bug;
}

function bugNotice(error: unknown): string[] {
  const stack = process.env.THINKCHECK_DEBUG && error instanceof Error ? error.stack : undefined;

  return [
    `This is a bug in thinkcheck ${manifest.version}, not a fault in your input. Please report it.`,
    stack ?? "Run the command again with THINKCHECK_DEBUG=1 to see the stack.",
  ];
}

/** Prints the error that ended a command, and gives its exit code. */
export function reportError(error: unknown): ExitCode {
  // Commander has printed its own.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.badInput;

  const code = exitCodeOf(error);
  const lines = [`error: ${messageOf(error)}`, ...(code === EXIT.bug ? bugNotice(error) : [])];

  process.stderr.write(`${printable(lines.join("\n"))}\n`);
  return code;
}
