import { parseCommand } from "../directives/commands.js";
import type { ServedModel } from "../releases/served-model.js";
import { modelChosenBy } from "../resolver/commands.js";
import type { Subject } from "./subject.js";

/** The model that a session is on. */
export interface ChatModel {
  served: ServedModel;
  /** Whether the session chose it with `/model`, and so has no fallbacks. */
  isChosen: boolean;
  /** What the reader should know about it. */
  notes: string[];
  /** What there is to say about a level on this route. */
  levelNote: (level: string) => string | undefined;
}

export interface ChatMessage extends ChatModel {
  message: string;
}

/** Each message with the model that answers it. Only a message that changes the model has notes on it. */
export function withModels(subject: Subject, messages: readonly string[]): ChatMessage[] {
  let current: ChatModel = subject;

  return messages.map((message) => {
    const command = parseCommand(message);
    // A name that is wrong is the user's to correct, whether or not OpenClaw would let it be chosen.
    const named = command?.name === "model" && subject.switchTo(command.model);
    if (!named || !modelChosenBy(current.served.context, message)) return { ...current, message, notes: [] };

    current = named;
    return { ...current, message };
  });
}
