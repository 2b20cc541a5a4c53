import type { MenuItem, Recording } from "../../src/releases/recordings/recording.js";
import { isThinkingLevel, type ThinkingLevel } from "../../src/spec/levels.js";
import type { Picker } from "../protocol/observation.js";

export type Menu = Pick<Recording, "menu" | "defaultLevel">;

const STATUS = /Current thinking level: (.+)\.\s+Options: (?:default, )?(.+)\./;

function itemOf(label: string): MenuItem | undefined {
  if (isThinkingLevel(label)) return { id: label };

  return label === "on" ? { id: "low", label } : undefined;
}

/** From the answer to a bare `/think`. Undefined when it has other wording, or labels that name no level. */
export function menuInReply(reply: string): Menu | undefined {
  const [, current = "", options = ""] = STATUS.exec(reply) ?? [];
  const items = options.split(", ").map(itemOf);
  const menu = items.filter((item) => item !== undefined);
  const defaultLevel = itemOf(current)?.id;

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
