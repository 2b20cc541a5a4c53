import type { Auth } from "../../src/models/auth.js";
import type { ProviderFacts, Recording } from "../../src/releases/recordings/recording.js";
import { entriesOf, type ShippedEntry, type ShippedProvider } from "../../src/releases/recordings/shipped.js";
import { byRelease } from "../../src/spec/releases.js";

/** What is new about one provider on one release. */
export interface Addition {
  release: string;
  facts?: ProviderFacts;
  models: { id: string; auth: Auth; recording: Recording }[];
}

/** Groups are in the order of their first item. */
function groupsOf<Item>(items: Item[], contentOf: (item: Item) => unknown): [Item, ...Item[]][] {
  return [...Map.groupBy(items, (item) => JSON.stringify(contentOf(item))).values()] as [Item, ...Item[]][];
}

const releasesOf = (items: { release: string }[]): string[] => items.map(({ release }) => release);
const oldestFirst = (a: { release: string }, b: { release: string }): number =>
  byRelease(a.release, b.release);

/** A provider's file with the addition in it. What the addition does not speak of stays. */
export function withAddition(file: ShippedProvider, { release, facts, models }: Addition): ShippedProvider {
  const isReplaced = (cell: ShippedEntry): boolean =>
    cell.release === release && models.some(({ id, auth }) => id === cell.id && auth === cell.auth);
  const cells = [
    ...entriesOf(file).filter((cell) => !isReplaced(cell)),
    ...models.map((each) => ({ ...each, release })),
  ];
  cells.sort(
    (a, b) => a.id.localeCompare(b.id, "en") || oldestFirst(a, b) || a.auth.localeCompare(b.auth, "en"),
  );

  const otherFacts = file.facts
    .flatMap((entry) => entry.releases.map((each) => ({ release: each, facts: entry.facts })))
    .filter((entry) => entry.release !== release);
  const allFacts = [...otherFacts, ...(facts ? [{ release, facts }] : [])].sort(oldestFirst);

  return {
    facts: groupsOf(allFacts, (entry) => entry.facts).map((group) => ({
      releases: releasesOf(group),
      facts: group[0].facts,
    })),
    recordings: groupsOf(cells, ({ auth, recording }) => [auth, recording]).map((group) => ({
      models: Object.fromEntries(
        groupsOf(group, ({ id }) => id).map((same) => [same[0].id, releasesOf(same)]),
      ),
      auth: group[0].auth,
      recording: group[0].recording,
    })),
  };
}

/** One entry a line, so that a new release shows in a diff as the lines that it changes. */
export function fileText({ facts, recordings }: ShippedProvider): string {
  const lines = (entries: object[]): string => entries.map((entry) => `\n${JSON.stringify(entry)}`).join(",");

  return `{"facts":[${lines(facts)}\n],"recordings":[${lines(recordings)}\n]}\n`;
}
