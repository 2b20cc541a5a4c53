import { valueAt, type JsonObject } from "../../../src/json.js";
import { describeValue } from "../../../src/describe-value.js";
import { sameJson } from "../../../src/same-json.js";
import type { ModelCheck } from "../check.js";
import { providerSetting, SOURCES, type CatalogModel, type Source } from "./model.js";

/** What a row says about thinking. */
const FACTS = [
  "api",
  "reasoning",
  "thinkingLevelMap",
  "compat.thinkingFormat",
  "compat.supportsReasoningEffort",
  "compat.supportedReasoningEfforts",
  "compat.reasoningEffortMap",
  "compat.requiresReasoningContentOnAssistantMessages",
];

const SOURCE_NAMES: Record<Source, string> = {
  config: "the config",
  onboarding: "onboarding",
  manifest: "the manifest",
  staticCatalog: "staticCatalog",
  catalog: "catalog.run",
};

/** A row's facts by dotted path, with what leaving one out means. */
export function factsOf(row: JsonObject | undefined, api: unknown): JsonObject {
  const whole = { api, reasoning: false, ...row };

  return Object.fromEntries(FACTS.map((path) => [path, valueAt(whole, path.split("."))]));
}

/** A user's own config may say what it likes, so only the plugin's sources are compared. */
export const agreement: ModelCheck<CatalogModel> = {
  id: "catalog.agrees",
  faults({ rows, listing }) {
    const stated = SOURCES.filter((source) => source !== "config" && rows[source]).map((source) => ({
      name: SOURCE_NAMES[source],
      facts: factsOf(rows[source], listing.entries[source]?.api ?? providerSetting(listing, "api")),
    }));
    const [first, ...others] = stated;
    const other = others.find(({ facts }) => !sameJson(facts, first?.facts));
    if (!first || !other) return [];

    const paths = FACTS.filter((path) => !sameJson(first.facts[path], other.facts[path]));
    const differences = paths.map((path) => {
      const values = stated.map(({ name, facts }) => `${describeValue(facts[path])} in ${name}`);
      return `${path} is ${values.join(", ")}.`;
    });
    return [
      {
        severity: "warning",
        message: `${first.name} and ${other.name} give the model different rows`,
        evidence: differences.join(" "),
        fix: "Build them all from one list. A row that onboarding wrote stays in the user's config after an update.",
      },
    ];
  },
};
