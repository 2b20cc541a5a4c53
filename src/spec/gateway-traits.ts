import type { ReleaseRange } from "./releases.js";

/** How releases differ in what it takes to run their gateway. */
export const GATEWAY_TRAITS = {
  /** An owner's `/model` can also rewrite the config's default, unless `modelSelectionScope` says otherwise. */
  modelSelectionScope: { since: "2026.8.1" },
  /** OpenAI's models run in the Codex app-server, unless the config names another runtime. */
  codexByDefault: { since: "2026.5.12" },
  /** The embedded runtime is named `pi`, not `openclaw`. */
  piRuntime: { before: "2026.5.27" },
  /** Side calls, such as for a session's title, go to `agents.defaults.utilityModel`. */
  utilityModel: { since: "2026.7.1" },
  /** The gateway fetches a newer model catalog, unless `models.catalogRefresh` is off. */
  catalogRefresh: { since: "2026.8" },
  /** The gateway fetches model prices, unless `models.pricing` is off. */
  priceRefresh: { before: "2026.8" },
  /** Tool search and code mode can take a tool out of the list that the model gets. */
  hidesTools: { since: "2026.8" },
  /** Every request describes dozens of tools. */
  bulkyTools: { since: "2026.8" },
  /** A gateway keeps about ten worker threads, each with a heap of its own. */
  manyThreads: { since: "2026.8" },
  /** A start migrates a config that has no `meta.lastTouchedVersion`. */
  migratesUnstampedConfig: { since: "2026.8" },
  /** A start installs the official plugin of any provider whose id or key it sees. */
  installsOfficialPlugins: { since: "2026.7.1" },
  /** A start also installs an official plugin that is loaded from a folder, unless its install is on record. */
  needsInstallRecords: { since: "2026.7.1", before: "2026.8.2" },
  /** `gateway.reload.debounceMs` sets how long a changed config waits. */
  reloadDebounce: { before: "2026.8" },
  /** `llm-task` keeps the config that it was loaded with. */
  llmTaskKeepsConfig: { before: "2026.8" },
  /** After a reload, the picker is served from the previous catalog while the new one is read. */
  pickerLagsReload: { before: "2026.8" },
  /** Provider plugins load with their first turn. Until then only a bundled policy file gives the picker levels. */
  pickerNeedsTurn: { before: "2026.8" },
  /** A reload does not lead to that load, but a workspace other than the one at the start does. */
  workspaceLoadsPlugins: { since: "2026.5.12-alpha", before: "2026.7" },
  /** Agents do not get plugins' tools. */
  losesPluginTools: { before: "2026.5.3" },
  /** A turn can unload the plugin that gives another provider its levels. */
  turnsUnloadPlugins: { before: "2026.5.12-alpha" },
  /** A provider's own host is known only from the plugin index that setup writes, or from a named folder. */
  needsPluginIndex: { before: "2026.5.12-alpha" },
} satisfies Record<string, ReleaseRange>;
