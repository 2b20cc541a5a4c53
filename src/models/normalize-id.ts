import { stringAt } from "../json.js";
import type { ModelRef } from "./catalog.js";

/** A provider's entry in its manifest's `modelIdNormalization`. */
export interface IdNormalization {
  aliases?: Record<string, string>;
  stripPrefixes?: string[];
  prefixWhenBare?: string;
  prefixWhenBareAfterAliasStartsWith?: { modelPrefix: string; prefix: string }[];
}

/** What one release's manifests say, by provider. */
export type Normalizations = (provider: string) => IdNormalization | undefined;

function startsWith(id: string, prefix: string): boolean {
  return id.toLowerCase().startsWith(prefix.toLowerCase());
}

function normalizeId(written: string, rules: IdNormalization = {}): string {
  const stripped = rules.stripPrefixes?.find((prefix) => startsWith(written, prefix)) ?? "";
  const bare = written.slice(stripped.length);
  const id = stringAt(rules.aliases, [bare.toLowerCase()]) ?? bare;
  if (id.includes("/")) return id;

  const byStart = rules.prefixWhenBareAfterAliasStartsWith?.find(({ modelPrefix }) =>
    startsWith(id, modelPrefix),
  );
  const prefix = byStart?.prefix ?? rules.prefixWhenBare;
  return prefix ? `${prefix}/${id}` : id;
}

/** The model with a retired Gemini id replaced, also behind a relay. No other id is replaced in an entry's key. */
export function withCurrentGemini({ provider, id }: ModelRef, rulesOf: Normalizations): ModelRef {
  const prefix = id.startsWith("google/") ? "google/" : "";
  if (!prefix && !/^google(?:-gemini-cli|-vertex)?$/.test(provider)) return { provider, id };

  return { provider, id: prefix + normalizeId(id.slice(prefix.length), rulesOf("google")) };
}

/** The model that OpenClaw takes a name for, such as `claude-sonnet-4-6` for Anthropic's `sonnet-4.6`. */
export function normalizeRef({ provider, id }: ModelRef, rulesOf: Normalizations): ModelRef {
  return withCurrentGemini({ provider, id: normalizeId(id, rulesOf(provider)) }, rulesOf);
}
