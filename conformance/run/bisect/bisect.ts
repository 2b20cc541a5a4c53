import { InputError } from "../../../src/errors.js";
import { inRange } from "../../../src/spec/releases.js";
import { listed } from "../../reporters/wording.js";
import { casesBy, type Oracle, type Outcome } from "./outcome.js";
import type { Question } from "./question.js";
import { Search, type Change } from "./search.js";

/** What `bisect --json` prints. */
export interface Bisection extends Pick<Question, "good" | "bad" | "incomplete"> {
  /** `fix` when the good release is the newer one. */
  direction: "break" | "fix";
  changes: Change[];
  /** What is known of the cases that change, oldest release first. */
  evidence: (Outcome & { release: string; cases: string[] })[];
  /** The selected cases that do not both pass on the good release and fail on the bad one. */
  ignored: string[];
}

function wordsFor(outcome: Outcome | undefined, release: string): string {
  return outcome?.result === "unknown"
    ? `cannot be judged on ${release} (${outcome.reason})`
    : `${outcome?.result} on ${release}`;
}

function nothingToFind(search: Search, { good, bad, ids }: Question): InputError {
  const groups = Map.groupBy(ids, (id) =>
    [good, bad].map((release) => wordsFor(search.outcomeOf(release, id), release)).join(", "),
  );
  return new InputError(
    [
      `No selected case passes on ${good} and fails on ${bad}. Change --good, --bad or the cases.`,
      ...[...groups].map(([words, cases]) => `  ${listed(cases)}: ${words}`),
    ].join("\n"),
  );
}

function evidenceOn(search: Search, release: string, ids: readonly string[]): Bisection["evidence"] {
  return casesBy(ids, (id) => search.outcomeOf(release, id)).map((found) => ({ release, ...found }));
}

/** Finds the release in which each case breaks, or is fixed if the good release is the newer one. */
export async function bisect(question: Question, oracle: Oracle): Promise<Bisection> {
  const { good, bad, ids } = question;
  const search = new Search(oracle);
  await search.settle(bad, ids);
  await search.settle(good, ids);
  const changing = ids.filter(
    (id) => search.outcomeOf(good, id)?.result === "passes" && search.outcomeOf(bad, id)?.result === "fails",
  );
  if (changing.length === 0) throw nothingToFind(search, question);

  const direction = inRange(bad, { since: good }) ? "break" : "fix";
  const [since, before] = direction === "break" ? [good, bad] : [bad, good];
  const between = question.releases.filter((each) => each !== since && inRange(each, { since, before }));
  const releases = [since, ...between, before];

  return {
    good,
    bad,
    incomplete: question.incomplete,
    direction,
    changes: await search.changes(releases, changing),
    evidence: releases.flatMap((release) => evidenceOn(search, release, changing)),
    ignored: ids.filter((id) => !changing.includes(id)),
  };
}
