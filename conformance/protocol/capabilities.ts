import * as v from "valibot";
import { THINKING_LEVELS } from "../../src/spec/levels.js";

/** What a target can do or show, with the words that a skip reason uses. */
export const FEATURES = {
  directives: "directives in messages",
  replies: "reporting replies",
  session: "reporting stored overrides",
  prompt: "reporting the text that reached the model",
  requests: "provider requests",
  stored: "starting from stored overrides",
  profiles: "models' own levels and defaults",
  config: "OpenClaw config",
  fast: "fast mode",
  verbose: "verbose levels",
  trace: "plugin trace",
  reasoning: "reasoning visibility",
  status: "the status command",
  "model-command": "the /model command",
  reset: "the /new and /reset commands",
  compaction: "the /compact command",
  groups: "group chats",
  "channel-models": "a model for each chat",
  failover: "failover, and retries at another level",
  "status-tool": "the session_status tool",
  senders: "several senders, agents and permissions",
  oauth: "OAuth credentials",
  plugin: "the test plugin",
  answers: "scripted answers",
  tools: "tool calls",
  history: "sending a conversation's history",
  "mid-run": "messages during a run",
  clock: "time passing",
  picker: "the picker",
  heartbeat: "heartbeats",
  subagent: "sub-agents",
  cron: "cron jobs",
  hook: "hooks",
  "agent-cli": "the agent command",
  "invoke-default": "a question that names no level",
  "llm-task": "the llm-task tool",
} as const;

export type Feature = keyof typeof FEATURES;

export const ALL_FEATURES = Object.keys(FEATURES) as Feature[];

export const CapabilitiesSchema = v.strictObject({
  features: v.array(v.picklist(ALL_FEATURES)),
  /** Globs over `provider/model`. Default: every model. */
  models: v.optional(v.array(v.pipe(v.string(), v.nonEmpty()))),
  /** The thinking levels that it can express. Default: every level. */
  levels: v.optional(v.array(v.picklist(THINKING_LEVELS))),
});

export type Capabilities = v.InferOutput<typeof CapabilitiesSchema>;
