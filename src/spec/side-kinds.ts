/** The kinds of turn that no chat message starts. */
export const SIDE_KINDS = ["subagent", "cron", "hook", "heartbeat", "compaction"] as const;

export type SideKind = (typeof SIDE_KINDS)[number];
