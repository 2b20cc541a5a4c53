import { listAt } from "../../json.js";
import type { Model } from "../../models/model.js";
import type { Spec } from "../../spec/revisions.js";
import { hasTrait, type Trait } from "../../spec/traits.js";

/** The efforts that a release assumes from a GPT model's id, on any provider. The first match counts. */
const FAMILIES: [RegExp, string, Trait?][] = [
  [/^gpt-6-astra$/, "low medium high xhigh max", "knowsAstra"],
  [/^gpt-6-(?:sol|luna)$/, "none low medium high xhigh max", "knowsGpt6"],
  [/^gpt-5\.6(?:-|$)/, "none low medium high xhigh max", "knowsGpt56"],
  [/^gpt-5\.1-codex-mini$/, "medium"],
  [/^gpt-5\.1-codex-max$/, "none medium high xhigh"],
  [/^gpt-5(?:\.\d+)?-codex(?:-|$)/, "low medium high xhigh"],
  [/^gpt-5-pro$/, "high"],
  [/^gpt-5\.[2-9](?:\.\d+)?-pro(?:-|$)/, "medium high xhigh"],
  [/^gpt-5\.[2-9](?:\.\d+)?(?:-|$)/, "none low medium high xhigh"],
  [/^gpt-5\.1(?:-|$)/, "none low medium high"],
  [/^gpt-5(?:-|$)/, "minimal low medium high"],
];

/** Whether OpenAI's catalog lists the model's efforts, which then also hold for a row at another host. */
export function hasCatalogEfforts({ provider, id }: Model): boolean {
  return provider === "openai" && /^gpt-(?:5\.6|6)/.test(id);
}

/** The row's own `supportedReasoningEfforts`. */
export function listedEfforts({ compat }: Model): string[] {
  return listAt(compat, ["supportedReasoningEfforts"]).map((effort) => String(effort).trim());
}

/** What the row says that its server takes. An empty list means no effort at all, and undefined that it does not say. */
export function declaredEfforts(model: Model, { release }: Spec): string[] | undefined {
  if (model.compat.supportsReasoningEffort === false) return [];

  const listed = listedEfforts(model);
  const canBeEmpty =
    Array.isArray(model.compat.supportedReasoningEfforts) && hasTrait(release, "sharedEfforts");
  return listed.length > 0 || canBeEmpty ? listed : undefined;
}

function familyEfforts({ id, api }: Model, { release }: Spec): string[] | undefined {
  const undated = id.toLowerCase().replace(/-\d{4}-\d{2}-\d{2}$/, "");
  const family = FAMILIES.find(([ids, , trait]) => ids.test(undated) && (!trait || hasTrait(release, trait)));
  const hasMax = api === "openai-responses" || !hasTrait(release, "sharedEfforts");

  return family?.[1].split(" ").filter((effort) => hasMax || effort !== "max");
}

/** The efforts that the row declares, else those of its model's family. */
export function knownEfforts(model: Model, spec: Spec): string[] | undefined {
  return declaredEfforts(model, spec) ?? familyEfforts(model, spec);
}
