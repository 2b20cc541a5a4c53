import type { Auth } from "../models/auth.js";
import type { Model } from "../models/model.js";
import type { ThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import type { RuleId } from "../spec/rules.js";

/** What a plugin's `resolveThinkingProfile` returns. */
export interface ThinkingProfile {
  levels: readonly { id: string; label?: string; rank?: number }[];
  defaultLevel?: string | null;
}

/** A profile, with the rules that it comes from. */
export interface RuledProfile extends ThinkingProfile {
  /** The rule for the menu as a whole. A `spec` rule here means that the page gives the exact menu. */
  rule: RuleId;
  defaultRule?: RuleId;
  /** Rules that say that one level is offered. */
  levelRules?: Partial<Record<ThinkingLevel, RuleId>>;
  /** Where the menu's rule names a level's replacement, instead of leaving it to rank. */
  remaps?: Partial<Record<ThinkingLevel, ThinkingLevel>>;
  /** False for a model that cannot reason, whatever its menu is. */
  reasoning?: boolean;
  /** The model reasons even if its catalog row says that it does not. */
  overridesCatalog?: boolean;
}

export type WireFormatName =
  | "anthropic-messages"
  | "openai-responses"
  | "chat-completions"
  | "gemini"
  | "ollama"
  | "bedrock-converse"
  | "claude-cli";

interface Route {
  format: WireFormatName;
  baseUrl: string;
}

/** One call to a model, after every layer and remap. */
export interface Call {
  spec: Spec;
  model: Model;
  auth: Auth;
  level: ThinkingLevel;
  fast: boolean;
  /** Whether a directive or the config chose the fast mode, as against the fallback. */
  fastIsSet: boolean;
}

/** One decided field of a request body. A value of `undefined` means that the field must be absent. */
export interface WireField {
  /** Keys joined by dots. */
  path: string;
  value: unknown;
  rule: RuleId;
}

export interface Provider {
  profile(model: Model, spec: Spec): RuledProfile;
  route(model: Model, auth: Auth): Route;
  thinkingFields(call: Call): WireField[];
  fastFields?(call: Call): WireField[];
}

export function fields(rule: RuleId, values: Record<string, unknown>): WireField[] {
  return Object.entries(values).map(([path, value]) => ({ path, value, rule }));
}

/** The first fields, less those that a later one replaces or is a parent of, and then the later ones. */
export function overlaid(first: WireField[], later: WireField[]): WireField[] {
  const isKept = ({ path }: WireField): boolean =>
    !later.some((field) => `${path}.`.startsWith(`${field.path}.`));

  return [...first.filter(isKept), ...later];
}

export function levels(...ids: ThinkingLevel[]): ThinkingProfile["levels"] {
  return ids.map((id) => ({ id }));
}

/** A route on the provider's own host, unless the config names another. */
export function routeTo(format: WireFormatName, baseUrl: string): Provider["route"] {
  return (model) => ({ format, baseUrl: model.baseUrl ?? baseUrl });
}

export const ON_LEVEL = { id: "low", label: "on" } as const;

export const BINARY_LEVELS: ThinkingProfile["levels"] = [{ id: "off" }, ON_LEVEL];

/** The `thinking.type` of vendors that have a plain switch. */
export function switchType(level: ThinkingLevel): "enabled" | "disabled" {
  return level === "off" ? "disabled" : "enabled";
}
