import { InputError } from "../errors.js";
import { inRange } from "./releases.js";
import { RULES, RULE_IDS, type RuleId } from "./rules.js";

/** Oldest first. `release` is the one whose page is the revision's text; `since` is the first that it is used for. */
export const REVISIONS = [
  { id: "2026.5", release: "2026.5.7", since: undefined },
  { id: "2026.7", release: "2026.7.1-beta.2", since: "2026.5.12" },
  { id: "2026.9", release: "2026.9.6", since: "2026.8" },
] as const;

export type RevisionId = (typeof REVISIONS)[number]["id"];

export const REVISION_IDS: RevisionId[] = REVISIONS.map(({ id }) => id);

/** One revision, or with a `+` that one and every later one. */
export type RevisionRange = RevisionId | `${RevisionId}+`;

export const REVISION_RANGES: RevisionRange[] = [
  ...REVISION_IDS,
  ...REVISION_IDS.map((id) => `${id}+` as const),
];

export function coversRevision(ranges: readonly RevisionRange[], revision: RevisionId): boolean {
  const soFar = REVISION_IDS.slice(0, REVISION_IDS.indexOf(revision) + 1);

  return ranges.includes(revision) || soFar.some((id) => ranges.includes(`${id}+`));
}

/** The rules in force. */
export interface Spec {
  revision: RevisionId;
  /** The release whose rules these are: the revision's own, or one between two revisions. */
  release: string;
  /** The release whose page is the revision's text. */
  ownRelease: string;
  /** Set by `asReleased`, for an answer about the release itself. The rules alone never have its faults. */
  isAsReleased?: boolean;
  has(rule: RuleId): boolean;
}

const specs = new Map<string, Spec>();

/**
 * The named revision, else that of the release, else the newest. A release narrows only its own revision.
 *
 * @example
 * specFor({ release: "2026.6.10" }).revision; // "2026.7"
 */
export function specFor({ revision, release }: { revision?: string; release?: string } = {}): Spec {
  const key = revision === undefined && release === undefined ? "" : `${revision} ${release}`;
  return specs.getOrInsertComputed(key, () => buildSpec(revision, release));
}

function buildSpec(revisionId: string | undefined, wanted: string | undefined): Spec {
  const ofRelease = REVISIONS.findLast(({ since }) => !wanted || inRange(wanted, { since }));
  const revision = revisionId === undefined ? ofRelease : REVISIONS.find(({ id }) => id === revisionId);
  if (!revision) {
    throw new InputError(`There is no revision "${revisionId}". Use one of: ${REVISION_IDS.join(", ")}.`);
  }
  const release = wanted && revision === ofRelease ? wanted : revision.release;
  const known = new Map<RuleId, boolean>();
  return Object.freeze<Spec>({
    revision: revision.id,
    release,
    ownRelease: revision.release,
    has: (rule) => known.getOrInsertComputed(rule, () => inRange(release, RULES[rule])),
  });
}

/** The revisions whose own release has the rule. */
export function revisionsWith(rule: RuleId): RevisionId[] {
  return REVISION_IDS.filter((revision) => specFor({ revision }).has(rule));
}

export function rulesOf(spec: Spec): RuleId[] {
  return RULE_IDS.filter((rule) => spec.has(rule));
}
