import { InputError, messageOf } from "../../src/errors.js";
import { MEGABYTE, readStream } from "../../src/read-input.js";

const MAX_STDIN_BYTES = 16 * MEGABYTE;

/** Commands that OpenClaw answers itself when a message starts with one. */
const COMMANDS = new Set(
  `acp activation agents allowlist approve bash btw codex commands compact config context dashboard debug diagnostics
  export export-session export-trajectory focus goal help id learn login loop mcp models name new openclaw plugin plugins
  reset restart send session side skill steer stop subagents tasks tell tools trajectory tts unfocus update usage whoami`.split(
    /\s+/,
  ),
);

/** Directives and shortcuts that OpenClaw takes out of a message wherever they stand. */
const ANYWHERE = /(?<!\S)\/(model|elevated|elev|exec|queue|help|commands|whoami|status)(?=$|[\s:])/i;

const INSTEAD: Record<string, string> = {
  model: "Choose the model with -m.",
  new: "Each run of resolve starts a new session.",
  reset: "Each run of resolve starts a new session.",
  status: "Send /status as a message of its own.",
};

/** The word after a message's first slash, if the message starts like a command. */
export function leadingCommand(message: string): string | undefined {
  return /^\/([\w-]{1,64})(?=$|[\s:@])/.exec(message.trimStart())?.[1]!.toLowerCase();
}

/** The reference would pass these on to the model as text, which OpenClaw does not. */
function refuseUnmodelled(message: string): void {
  if (message.trim() === "/status") return;
  const leading = leadingCommand(message);
  const name = leading && COMMANDS.has(leading) ? leading : ANYWHERE.exec(message)?.[1]!.toLowerCase();
  if (!name) return;
  throw new InputError(
    `OpenClaw acts on /${name} itself, and thinkcheck does not model that. ${INSTEAD[name] ?? "Leave it out of the message."}`,
  );
}

async function readStdin(): Promise<string> {
  const bytes = await readStream(process.stdin, MAX_STDIN_BYTES).catch((error: unknown) => {
    throw new InputError(`Cannot read the message from stdin: ${messageOf(error)}.`);
  });
  // The last line ending is the shell's or the editor's, not the sender's.
  return new TextDecoder().decode(bytes).replace(/\r?\n$/, "");
}

/** The messages of a command line, where `-` stands for stdin. */
export async function readMessages(args: readonly string[]): Promise<string[]> {
  if (args.indexOf("-") !== args.lastIndexOf("-"))
    throw new InputError("Only one message can come from stdin.");
  const piped = args.includes("-") ? await readStdin() : "";
  const messages = args.map((arg) => (arg === "-" ? piped : arg));
  if (messages.some((message) => message.trim() === ""))
    throw new InputError("A message is empty. Give it some text.");
  messages.forEach(refuseUnmodelled);
  return messages;
}
