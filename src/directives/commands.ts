/** A command that bears on a session's model or history. */
export type Command =
  | { name: "new" | "reset" | "compact" }
  /** `rest` is what follows the model's name: other directives, or text for the model. */
  | { name: "model"; model: string; rest: string };

const SESSION_COMMAND = /^\/(?:(new|reset)$|(compact)(?=$|[\s:]))/i;
const MODEL_COMMAND = /^\/model(?:\s*:\s*|\s+)([^\s/-]\S*)(?:\s+(?:-s|--session)(?!\S))?\s*/i;

/** These show something or write the config, and choose no model for the session alone. */
const OTHER_USES = /^(?:list|status)$/i;
const OTHER_OPTIONS = /^(?:-[ag]|--(?:agent|global|runtime))\b/;

/** Whether `/model` with this name takes the session's choice back. */
export function namesDefault(model: string): boolean {
  return model.toLowerCase() === "default";
}

/** The command that a message starts with. */
export function parseCommand(message: string): Command | undefined {
  const text = message.trim();
  if (!text.startsWith("/")) return undefined;

  const [, reset, compact] = SESSION_COMMAND.exec(text) ?? [];
  const name = (reset ?? compact)?.toLowerCase();
  if (name === "new" || name === "reset" || name === "compact") return { name };

  const [whole = "", model] = MODEL_COMMAND.exec(text) ?? [];
  const rest = text.slice(whole.length);
  return model === undefined || OTHER_USES.test(model) || OTHER_OPTIONS.test(rest)
    ? undefined
    : { name: "model", model, rest };
}
