import type { RevisionId } from "../spec/revisions.js";
import type { ReleaseSource } from "./choose-release.js";
import type { Scope } from "./scope.js";

/** Whose answer a result is. */
export interface Heading {
  answersFor: "release" | "page";
  /** The revision of the page that is in force. */
  spec: RevisionId;
  /** The release that the answer is for, or that the page's answer is set beside. */
  release: string;
  releaseFrom: ReleaseSource;
}

export function headingOf({ asksPage, spec, release, releaseFrom }: Scope): Heading {
  return {
    answersFor: asksPage ? "page" : "release",
    spec: spec.revision,
    release: release.version,
    releaseFrom,
  };
}
