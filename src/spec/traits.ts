import { GATEWAY_TRAITS } from "./gateway-traits.js";
import { inRange, type ReleaseRange } from "./releases.js";
import { ROW_TRAITS } from "./row-traits.js";

/** The ways in which releases differ outside their page. Each holds for the releases in its range. */
const TRAITS = {
  ...ROW_TRAITS,
  ...GATEWAY_TRAITS,
  /** Agents are the map `agents.entries`, not the list `agents.list`. */
  agentMap: { since: "2026.8" },
  /** Sessions are kept in SQLite, not in `sessions.json`. */
  sqliteSessions: { since: "2026.8" },
  /** What a model's row leaves out is taken from the provider's own catalog. */
  catalogFillsRows: { since: "2026.8" },
  /** Google's plugin has such a catalog. */
  googleHasCatalog: { since: "2026.9.3" },
  /** A remapped level is written back to the session. From 2026.5.12 that is the deviation `remap-overwrites-stored`. */
  storesRemap: { before: "2026.6" },
  /** A sub-agent does not get its caller's level. What it gets instead depends on the release and the model. */
  spawnLosesLevel: { before: "2026.6.10" },
  /** Compaction has a thinking level of its own. */
  compactionLevel: { since: "2026.8" },
  /** A cron job takes its agent's own model before the global one for sub-agents. */
  cronPrefersAgentModel: { before: "2026.8" },
  /** `tools.swarm`, with which a sub-agent takes a fast mode, is on unless the config says otherwise. */
  swarmByDefault: { since: "2026.9.2" },
  /** `compat.thinkingFormat` takes Together's and Qwen's formats. */
  qwenThinkingFormats: { since: "2026.5.12" },
  /** Talk has `consultThinkingLevel` and `consultFastMode`. */
  talkConsultLevel: { since: "2026.5.12" },
  /** Talk has `realtime.reasoningEffort`. */
  talkRealtimeEffort: { since: "2026.7.1" },
  /** A model's row takes `thinkingLevelMap`. */
  rowLevelMap: { since: "2026.6.5" },
  /** The reviewer of shell commands has `thinking` and `fastMode`. */
  reviewerLevel: { since: "2026.9.5" },
} satisfies Record<string, ReleaseRange>;

export type Trait = keyof typeof TRAITS;

export function hasTrait(release: string, trait: Trait): boolean {
  return inRange(release, TRAITS[trait]);
}
