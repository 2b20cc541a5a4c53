import { parseCommand } from "../directives/commands.js";
import { parseMessage } from "../directives/parse.js";
import { InputError } from "../errors.js";
import type { Spec } from "../spec/revisions.js";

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
  model: 'Send "/model NAME" as a message of its own.',
  new: "Send /new as a message of its own.",
  reset: "Send /reset as a message of its own.",
  status: "Send /status as a message of its own.",
};

/** The word after a message's first slash, if the message starts like a command. */
export function leadingCommand(message: string): string | undefined {
  return /^\/([\w-]{1,64})(?=$|[\s:@])/.exec(message.trimStart())?.[1]?.toLowerCase();
}

/** Refuses a message that has no answer here. The reference would pass a command on as text, which OpenClaw does not. */
export function assertModelled(message: string, spec: Spec): void {
  const text = message.trim();
  if (text === "") throw new InputError("A message is empty. Give it some text.");
  if (text === "/status") return;

  const command = parseCommand(message);
  const rest = command?.name === "model" ? command.rest : "";
  if (command && (spec.has("model.inline") || parseMessage(rest, spec).text === "")) {
    if (rest !== "") assertModelled(rest, spec);
    return;
  }

  const leading = leadingCommand(message);
  const name = leading && COMMANDS.has(leading) ? leading : ANYWHERE.exec(message)?.[1]?.toLowerCase();
  if (!name) return;

  throw new InputError(
    `OpenClaw acts on /${name} itself, and thinkcheck does not model that. ${INSTEAD[name] ?? "Leave it out of the message."}`,
  );
}
