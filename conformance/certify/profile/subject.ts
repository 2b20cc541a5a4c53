import * as v from "valibot";
import { normalizeThinkingLevel } from "../../../src/directives/vocabulary.js";
import type { ProfileContext, ProviderHooks } from "../../../src/providers/plugin.js";
import type { ThinkingProfile } from "../../../src/providers/provider.js";
import { createContext } from "../../../src/resolver/context.js";
import type { Policy } from "../../../src/resolver/policy.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { ModelCheck } from "../check.js";
import type { HookAnswer, Probe } from "./probe.js";

export const ProfileSchema = v.object({
  levels: v.array(v.object({ id: v.string(), label: v.nullish(v.string()), rank: v.nullish(v.number()) })),
  defaultLevel: v.nullish(v.string()),
});

/** What the checks of a hook's behaviour see. */
export interface HookSubject extends Probe {
  spec: Spec;
  /** What the plugin's `provider-policy-api` file says, if it has one. */
  policyFile?: HookAnswer;
  /** What the host's own `resolveClaudeThinkingProfile` says. */
  sharedClaude?: HookAnswer;
}

/** What the checks of a well-formed profile see. */
export interface ProfileSubject extends HookSubject {
  profile: ThinkingProfile;
}

export type HookCheck = ModelCheck<HookSubject>;
export type ProfileCheck = ModelCheck<ProfileSubject>;

export function profileIn(answer: HookAnswer | undefined): ThinkingProfile | undefined {
  return v.is(ProfileSchema, answer?.value) ? (answer.value as ThinkingProfile) : undefined;
}

/** The menu that a host makes of these hooks, before the catalog row has a say. */
export function policyFrom(hooks: ProviderHooks, spec: Spec): Policy {
  return createContext({ spec, hooks, model: "plugin/model" }).policy;
}

export function policyOfProfile(profile: ThinkingProfile, spec: Spec): Policy {
  return policyFrom({ resolveThinkingProfile: () => profile }, spec);
}

/** The id that the host stores for each declared level, in order. Undefined where it drops one. */
export function storedIds({ profile, spec }: ProfileSubject): (string | undefined)[] {
  return profile.levels.map(({ id }) => normalizeThinkingLevel(id, spec));
}

export function describeMenu(levels: readonly { id: string; label?: string }[]): string {
  const names = levels.map(({ id, label }) => (label && label !== id ? `${id} ("${label}")` : id));
  return names.join(", ") || "no levels";
}

/** Equal for two answers exactly when a user would see no difference. */
export function describeAnswer(answer: HookAnswer, spec: Spec): string {
  const profile = profileIn(answer);
  if (profile?.levels.length) {
    const { levels, defaultLevel } = policyOfProfile(profile, spec);
    return `${describeMenu(levels)}; default ${defaultLevel ?? "unset"}`;
  }
  if (answer.thrown !== undefined) return `an exception: ${answer.thrown}`;
  return answer.isPromise ? "a promise" : (JSON.stringify(answer.value) ?? "no profile");
}

export function refOf({ provider, modelId }: ProfileContext): string {
  return `${provider}/${modelId}`;
}
