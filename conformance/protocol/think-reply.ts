/** What OpenClaw's answer to a bare `/think` states. A part is absent where the text does not have it. */
export interface ThinkReply {
  level?: string;
  /** The labels of the model's menu. */
  options?: string[];
}

export function readThinkReply(reply: string): ThinkReply {
  const options = /^Options: (.*?)\.?$/m.exec(reply)?.[1]?.split(", ");

  return {
    level: /Current thinking level: ([\w-]+)/.exec(reply)?.[1],
    options: options?.filter((option) => option !== "default"),
  };
}
