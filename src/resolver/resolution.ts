import { CLEAR } from "../directives/vocabulary.js";
import type { ThinkingLevel } from "../spec/levels.js";
import type { RuleId } from "../spec/rules.js";
import { OVERRIDE_KEYS, perSetting, type Overrides, type Setting } from "../spec/settings.js";
import type { Context } from "./context.js";
import { readValue, TURN_RULES, type Layer } from "./layers.js";
import { offerRule } from "./policy.js";
import { remapLevel, type Remap } from "./remap.js";

/** One decision, and the rule behind it. */
export interface Reason {
  /** Absent for a decision about the message as a whole. */
  setting?: Setting;
  rule: RuleId;
  text: string;
}

/** How one setting got its value for one turn. */
export interface Resolution {
  value: string;
  /** Highest first. */
  layers: Layer[];
  /** The layer whose value was used. */
  winner: Layer;
  remap?: Remap;
  /** The one in `why` that explains the remap. */
  remapReason?: Reason;
  why: Reason[];
}

export type Resolutions = Record<Setting, Resolution>;

export type InlineValues = Partial<Record<Setting, string>>;

export function resolveSetting(
  context: Context,
  setting: Setting,
  session: Overrides,
  inline?: string,
): Resolution {
  const { spec, policy } = context;
  const rules = TURN_RULES[setting];
  const skipsSession = inline === CLEAR && spec.has("order.inline-default");
  const stored = readValue(setting, session[OVERRIDE_KEYS[setting]], spec);
  const layers: Layer[] = [
    { name: "inline directive", rule: rules.inline, value: inline === CLEAR ? undefined : inline },
    { name: "session override", rule: rules.session, value: stored },
    ...context.defaults[setting],
  ];
  const winner = layers.find((layer, index) => layer.value !== undefined && !(skipsSession && index === 1))!;
  const value = winner.value!;
  const why: Reason[] = [{ setting, rule: winner.rule, text: `${value}, from the ${winner.name}` }];
  if (skipsSession)
    why.push({ setting, rule: "order.inline-default", text: "the session override is skipped" });
  if (setting !== "thinking") return { value, layers, winner, why };

  const remap = remapLevel(policy, value as ThinkingLevel, spec);
  const offered = `this model offers ${policy.menu}`;
  why.push({ setting, rule: offerRule(policy, value as ThinkingLevel), text: offered });
  if (!remap) return { value, layers, winner, why };

  const remapReason = { setting, rule: remap.rule, text: `${remap.from} → ${remap.to}: ${offered}` };
  why.push(remapReason, { setting, rule: offerRule(policy, remap.to), text: `${remap.to} is offered` });
  return { value: remap.to, layers, winner, remap, remapReason, why };
}

export function resolveSettings(
  context: Context,
  session: Overrides,
  inline: InlineValues = {},
): Resolutions {
  return perSetting((setting) => resolveSetting(context, setting, session, inline[setting]));
}
