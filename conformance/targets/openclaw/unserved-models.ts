import { matchesGlob } from "../../../src/glob.js";
import { inRange, type ReleaseRange } from "../../../src/spec/releases.js";

const NOT_LISTED = "its catalog does not have the model";

/** Well-known models for which a release makes no request unless a config declares them. Each bound was measured. */
const UNSERVED: { models: string[]; releases: ReleaseRange; cause: string }[] = [
  {
    models: ["anthropic/claude-haiku-4-5"],
    releases: { since: "2026.5.28", before: "2026.6.8" },
    cause: NOT_LISTED,
  },
  {
    models: ["google/gemini-2.5-*", "google/gemini-3.1-flash-lite"],
    releases: { since: "2026.5.28", before: "2026.6" },
    cause: NOT_LISTED,
  },
  {
    models: ["zai/*"],
    releases: { since: "2026.5.28", before: "2026.6.10" },
    cause: "its address check refuses the sandbox's answer for the host",
  },
];

export function whyUnserved(model: string, version: string): string | undefined {
  const found = UNSERVED.find(
    ({ models, releases }) => inRange(version, releases) && matchesGlob(model, models),
  );

  return found && `OpenClaw ${version} cannot play ${model}: ${found.cause}`;
}
