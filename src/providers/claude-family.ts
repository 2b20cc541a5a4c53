import { stringAt } from "../json.js";
import type { Model } from "../models/model.js";
import type { Spec } from "../spec/revisions.js";
import { hasTrait } from "../spec/traits.js";

/** The Claude models that think adaptively. `opus-4-7` has Opus 4.8 too, and `4-6` both Opus and Sonnet. */
export type ClaudeFamily =
  "opus-5-5" | "fable" | "mythos" | "mythos-preview" | "opus-5" | "sonnet-5" | "opus-4-7" | "4-6";

/** `opus-4-7` for any spelling of that model's id, such as Bedrock's or a dated one. */
export function claudeName(modelId: string): string {
  const [, family, major, minor] = /claude-([a-z]+)-(\d)(?:[-.](\d)(?!\d))?/i.exec(modelId) ?? [];
  return [family?.toLowerCase(), major, minor].filter(Boolean).join("-");
}

/** Undefined for a model that takes a budget, as does every one that the release does not know. */
export function claudeFamily(modelId: string, spec: Spec): ClaudeFamily | undefined {
  const { release } = spec;
  const isBareOpus = /^(anthropic\/)?opus(-5)?$/i.test(modelId) && hasTrait(release, "knowsBareOpus");
  const name = isBareOpus ? "opus-5" : claudeName(modelId);

  if (name === "opus-5-5" && spec.has("claude.opus-5-5-default")) return "opus-5-5";
  if (name.startsWith("fable-5") && spec.has("claude.always-thinks")) return "fable";
  if (name.startsWith("mythos-5") && hasTrait(release, "knowsSonnet5")) return "mythos";
  if (name.startsWith("sonnet-5") && hasTrait(release, "knowsSonnet5")) return "sonnet-5";
  if (name.startsWith("opus-5") && hasTrait(release, "knowsOpus5")) return "opus-5";
  if (name === "opus-4-7" || (name === "opus-4-8" && spec.has("claude.opus-4-8"))) return "opus-4-7";
  if (name === "opus-4-6" || name === "sonnet-4-6") return "4-6";
  return /claude-mythos-preview/i.test(modelId) ? "mythos-preview" : undefined;
}

/** Whether the family cannot be told to stop thinking. */
export function alwaysThinks(family: ClaudeFamily | undefined, { release }: Spec): boolean {
  if (family === "mythos-preview") return hasTrait(release, "knowsSonnet5");

  return family === "opus-5-5" || family === "fable" || family === "mythos";
}

/** A relay's own name for a model says nothing, so `params.canonicalModelId` can say which Claude it is. */
export function canonicalId({ id }: Model, params: Model["params"]): string {
  return stringAt(params, ["canonicalModelId"]) ?? id;
}
