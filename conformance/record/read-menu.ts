import type { MenuItem, Recording } from "../../src/releases/recordings/recording.js";
import { isThinkingLevel, type ThinkingLevel } from "../../src/spec/levels.js";
import type { Picker } from "../protocol/observation.js";
import { readThinkReply } from "../protocol/think-reply.js";

export type Menu = Pick<Recording, "menu" | "defaultLevel">;

function itemOf(label: string): MenuItem | undefined {
  if (isThinkingLevel(label)) return { id: label };

  return label === "on" ? { id: "low", label } : undefined;
}

/** From the answer to a bare `/think`. Undefined when it has other wording, or labels that name no level. */
export function menuInReply(reply: string): Menu | undefined {
  const { level = "", options = [""] } = readThinkReply(reply);
  const items = options.map(itemOf);
  const menu = items.filter((item) => item !== undefined);
  const defaultLevel = itemOf(level)?.id;

  return defaultLevel && menu.length === items.length ? { menu, defaultLevel } : undefined;
}

export function menuInPicker({ thinkingLevels, thinkingDefault }: Picker): Menu {
  const menu = thinkingLevels.flatMap(({ id, label }): MenuItem[] => {
    if (!isThinkingLevel(id)) return [];
    return [label === id ? { id } : { id, label }];
  });
  const defaultLevel: ThinkingLevel = isThinkingLevel(thinkingDefault) ? thinkingDefault : "off";

  return { menu, defaultLevel };
}
