import { valuesOf } from "../directives/vocabulary.js";
import { followsRow } from "../providers/registry.js";
import { createContext, type Context, type ContextOptions } from "../resolver/context.js";
import { defaultLayers } from "../resolver/layers.js";
import { menuOf, policyOf, type Policy } from "../resolver/policy.js";
import { RANKS, type ThinkingLevel } from "../spec/levels.js";
import { asReleased } from "../spec/row-traits.js";
import { hasTrait } from "../spec/traits.js";
import { settledByCatalog } from "./catalog-row.js";
import { wasCompared } from "./compared-rows.js";
import type { Deviation } from "./deviation.js";
import { recordedPolicy } from "./recorded-policy.js";
import { findRecording, type FoundRecording } from "./recordings/find-recording.js";
import type { Scope } from "./scope.js";

/**
 * `recorded`: the release was seen to do this. `modelled`: rules and deviations predict it, and were compared with
 * the release on inputs of this kind. `unknown`: neither.
 */
export type AnswerBasis = "recorded" | "modelled" | "unknown";

/** One agent on one model, as a release serves it. */
export interface ServedModel {
  /** What the resolver works with. Its menu and default are the recorded ones, where there is a recording. */
  context: Context;
  /** The same by the rules alone. */
  page: Context;
  /** Absent when the page's answer is asked for. */
  basis?: AnswerBasis;
  recording?: FoundRecording;
  deviations: readonly Deviation[];
}

export type ServeOptions = Omit<ContextOptions, "config" | "spec">;

export function withPolicy(context: Context, policy: Policy): Context {
  const ownDefault = defaultLayers("thinking", { ...context, policy }).slice(-1);
  const thinking = [...context.defaults.thinking.slice(0, -1), ...ownDefault];

  return { ...context, policy, defaults: { ...context.defaults, thinking } };
}

/** A menu that refuses and remaps nothing, for a model whose own is not known. */
function openPolicy({ spec }: Context): Policy {
  const ids = valuesOf("thinking", spec) as ThinkingLevel[];
  const levels = ids.map((id) => ({ id, label: id, rank: RANKS[id] }));

  return { ...menuOf(levels), rule: "compat.assumed", defaultRule: "compat.assumed", reasoning: true };
}

/** The context as the release reads the model's row: with its catalog, and with its faults. */
function asReleaseReads(page: Context): Context {
  const model = settledByCatalog(page) ?? page.model;
  const spec = followsRow(model, page.spec) ? asReleased(page.spec) : page.spec;
  if (model === page.model && spec === page.spec) return page;

  const isFromHooks = page.policy.rule.startsWith("profile.");
  return withPolicy({ ...page, model, spec }, isFromHooks ? page.policy : policyOf(model, spec));
}

export function servedByRules(page: Context): ServedModel {
  return { context: page, page, deviations: [] };
}

/** No recording knows of the hooks that a caller of the library passes. */
export function servedByRelease({ release, plugins }: Scope, page: Context, hasHooks = false): ServedModel {
  const { version, isChecked, deviations } = release;
  const own = { ...page, storesRemap: hasTrait(version, "storesRemap") };

  const recording = hasHooks ? undefined : findRecording(version, page, plugins);
  if (recording) {
    const context = withPolicy(own, recordedPolicy(page, recording));
    return {
      context,
      page,
      basis: recording.isOfCatalogRow ? "modelled" : "recorded",
      recording,
      deviations,
    };
  }

  const read = asReleaseReads(own);
  if (isChecked && wasCompared(read, plugins)) return { context: read, page, basis: "modelled", deviations };

  const context = withPolicy(page, openPolicy(page));
  return { context, page, basis: "unknown", deviations: isChecked ? deviations : [] };
}

/** Puts an agent on a model, for the answer that the scope asks for. */
export function serveModel(scope: Scope, options: ServeOptions): ServedModel {
  const page = createContext({ ...options, config: scope.index, spec: scope.spec });

  return scope.asksPage ? servedByRules(page) : servedByRelease(scope, page, options.hooks !== undefined);
}

/** Whether nothing says what the model does: no recording, or for the page's answer no rule and no row. */
export function isUnknown({ basis, context }: ServedModel): boolean {
  return basis ? basis === "unknown" : context.policy.rule === "compat.assumed";
}
