import { inRange, type ReleaseRange } from "./releases.js";
import type { Spec } from "./revisions.js";

/** How releases differ in what they make of a model's name and row, where their pages are silent. */
export const ROW_TRAITS = {
  /** A primary model may be written as `provider/alias`. */
  scopedAliases: { since: "2026.9.5" },
  /** The `params` in an agent's own model entry are read, but for `thinking`, which came later. */
  agentModelParams: { since: "2026.9.3" },
  /** `params.thinking` takes the aliases of `/think`, which the page says only later. */
  paramsTakeAliases: { since: "2026.7" },
  /** GPT-5.6 is known by its id, and `max` falls back to `xhigh`. */
  knowsGpt56: { since: "2026.7.1-beta.1" },
  /** The OpenAI plugin no longer lists GPT-5.2 and GPT-5.3. */
  droppedGpt52: { since: "2026.7" },
  /** GPT-6 Astra is known by its id. */
  knowsAstra: { since: "2026.9.2" },
  /** GPT-6 Sol and Luna are known by their ids. */
  knowsGpt6: { since: "2026.9.6" },
  /** Sonnet 5 and Mythos are known by their ids. */
  knowsSonnet5: { since: "2026.7.1" },
  /** Opus 5 is known by its id. */
  knowsOpus5: { since: "2026.7.34" },
  /** The bare ids `opus` and `opus-5` stand for Opus 5 on any provider. */
  knowsBareOpus: { since: "2026.8" },
  /** Gemini Flash from 3.7 on is known to have no `MINIMAL`. */
  knowsFlash37: { since: "2026.7.34" },
  /** MiMo 2.6 Flash and Ultraspeed are known by their ids. */
  knowsMiMo26: { since: "2026.9.6" },
  /** Azure OpenAI is known to take an effort on the chat API. */
  knowsAzureHost: { since: "2026.6" },
  /** Together is known by its host, and not only by its provider id. */
  knowsTogetherHost: { since: "2026.8" },
  /** A host that has a thinking format of its own keeps DeepSeek's switch out of a request. */
  hostFormatBarsSwitch: { since: "2026.7.1-beta.1" },
  /** Z.AI's Chinese host does so too. */
  bigModelBarsSwitch: { since: "2026.9.5" },
  /** No model gets DeepSeek's switch at Azure OpenAI. */
  azureBarsSwitch: { since: "2026.9.3" },
  /** The OpenRouter plugin no longer writes an effort of its own over that of the chat format. */
  openRouterKeepsEffort: { since: "2026.7" },
  /** A chat request with tools for GPT-5.6 at OpenAI or Azure has the effort `none`. */
  toolsStopGpt56: { since: "2026.7.1" },
  /** A provider's `maxTokens` holds for its rows that have none. */
  providerMaxTokens: { since: "2026.8" },
  /** An `ollama-cloud` row that names no API is on Ollama's own. */
  ollamaCloudIsNative: { since: "2026.8", before: "2026.9.4" },
  /** A Claude budget below Anthropic's least turns thinking off. */
  smallBudgetDisables: { since: "2026.7.1" },
  /** LM Studio's plugin replaces the efforts of a row that has the words `on` and `off`. */
  lmStudioRewritesRows: { since: "2026.8.1" },
  /** The menu of a row with no provider profile follows its `thinkingLevelMap`. */
  menuReadsLevelMap: { since: "2026.8" },
  /** The menu reads `supportedReasoningEfforts` as `/think` reads a word, so in any letter case. */
  menuReadsEffortAliases: { before: "2026.9.6" },
  /** The names in `reasoningEffortMap` keep their letter case on the wire. */
  keepsEffortCase: { since: "2026.8" },
  /**
   * Both OpenAI formats choose an effort in one way: they read both of a row's maps, fall back by rank, and send any
   * level to a model whose efforts are not known.
   */
  sharedEfforts: { since: "2026.9.5" },
  /** Claude models that always think offer `low` to `max`, without `minimal` and `adaptive`. */
  fixedClaudeEfforts: { since: "2026.9.5" },
} satisfies Record<string, ReleaseRange>;

/**
 * The deviations whose result depends on the row, so that no fixed value can state it. Each is named as in
 * `releases/deviations`, and the code that asks for it says what the release does instead.
 */
export const ROW_FAULTS = {
  "custom-xhigh-as-high": { before: "2026.9.5" },
  "level-checked-without-row": { since: "2026.7.1", before: "2026.8" },
  "relayed-claude-menu": { since: "2026.5.12", before: "2026.6.6" },
  "chat-off-sends-high": { since: "2026.5.12", before: "2026.8" },
  "responses-ignore-effort-map": { before: "2026.9.5" },
  "mapped-effort-dropped": { before: "2026.9.5" },
} satisfies Record<string, ReleaseRange>;

/** The same rules, with the faults that the release has in reading a row. */
export function asReleased(spec: Spec): Spec {
  return { ...spec, isAsReleased: true };
}

export function hasFault({ isAsReleased, release }: Spec, fault: keyof typeof ROW_FAULTS): boolean {
  return isAsReleased === true && inRange(release, ROW_FAULTS[fault]);
}
