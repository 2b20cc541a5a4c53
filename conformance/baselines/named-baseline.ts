import { InputError } from "../../src/errors.js";
import { releaseDeviations } from "../../src/releases/release-deviations.js";
import { bundledBaseline, loadBaseline, type Baseline } from "./baseline-file.js";

export interface NamedBaseline extends Baseline {
  /** The release whose bundled baseline stands in for one that has none. */
  borrowedFrom?: string;
}

/** The baseline that a user named: a file, or `bundled` for the one of the release under test. */
export function namedBaseline(
  name: string,
  release: string | undefined,
  { update = false } = {},
): NamedBaseline {
  if (name !== "bundled") return loadBaseline(name, { update });
  if (!release) {
    throw new InputError(
      "No baseline is bundled for a target that is not an OpenClaw release. " +
        "Record your own with --baseline FILE --update-baseline.",
    );
  }
  const { listed } = releaseDeviations(release);
  return { ...loadBaseline(bundledBaseline(listed)), borrowedFrom: listed === release ? undefined : listed };
}
