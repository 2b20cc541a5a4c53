import type { JsonObject } from "../json.js";
import type { WireField } from "../providers/provider.js";
import { envelopeOf, withFields, type ProviderRequest } from "../providers/request.js";
import { FAST_PATHS } from "../providers/sent-fields.js";
import type { Resolution, Resolutions } from "../resolver/resolution.js";
import type { ThinkingLevel } from "../spec/levels.js";
import type { RuleId } from "../spec/rules.js";
import { ruleOfRecorded } from "./recorded-policy.js";
import type { Recording, Sent } from "./recordings/recording.js";

/** Whether nothing set the value, so that it is the model's own. */
export function isUnset({ winner, layers }: Resolution): boolean {
  return winner === layers.at(-1);
}

/** Undefined when the release was seen to make no request at the level. */
export function sentAt({ levels, unset }: Recording, thinking: Resolution): Sent | undefined {
  return (isUnset(thinking) ? unset : undefined) ?? levels[thinking.value as ThinkingLevel];
}

/** Each field keeps the rule that would have decided it. */
function asFields(values: JsonObject, byRules: readonly WireField[]): WireField[] {
  const ruleAt = (path: string): RuleId =>
    ruleOfRecorded((byRules.find((field) => field.path === path) ?? byRules[0])?.rule);

  return Object.entries(values).map(([path, value]) => ({
    path,
    value: value ?? undefined,
    rule: ruleAt(path),
  }));
}

/** Undefined where only the rules can say. */
function fastChanges({ fast: changes }: Recording, fast: Resolution): JsonObject | undefined {
  if (isUnset(fast)) return {};

  // The mode was recorded as a directive sets it, and some releases heed only the model's params.
  const isFromParams = fast.winner.path?.at(-2) === "params";
  if (!changes || (isFromParams && Object.keys(changes.on).length === 0)) return undefined;

  return fast.value === "off" ? changes.off : changes.on;
}

/** The request that was seen for these settings, in place of the one that the rules give. */
export function recordedRequest(
  recording: Recording,
  sent: Sent,
  { modelId, prompt, settings }: { modelId: string; prompt: string; settings: Resolutions },
  byRules: ProviderRequest,
): ProviderRequest {
  const { format, url, sentModel = modelId } = recording;
  const entries = Object.entries(sent.fields);
  const level = Object.fromEntries(entries.filter(([path]) => !FAST_PATHS.includes(path)));
  const speed = Object.fromEntries(entries.filter(([path]) => FAST_PATHS.includes(path)));

  const changes = fastChanges(recording, settings.fast);
  const fast = changes ? asFields({ ...speed, ...changes }, byRules.fast) : byRules.fast;
  const bare = { url, format, body: envelopeOf(format, sentModel, prompt), thinking: [], fast: [] };

  return withFields(bare, { thinking: asFields(level, byRules.thinking), fast });
}
