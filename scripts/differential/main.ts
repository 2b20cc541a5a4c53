// Plays generated sessions on a release and compares them with `resolve`. Given saved runs, it only compares.
import { randomInt } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { packagePath } from "../../src/package-root.js";
import { isRelease } from "../../src/spec/releases.js";
import type { Generate, Played } from "./batch.js";
import { catalogSessions, restatedSessions } from "./catalog-sessions.js";
import { compare } from "./compare.js";
import { nameSessions } from "./name-sessions.js";
import { playBatches } from "./play-batches.js";
import { isWrong, printVerdicts } from "./print-verdicts.js";
import { rowSessions } from "./row-sessions.js";

const GENERATORS = {
  rows: rowSessions,
  catalog: catalogSessions,
  restated: restatedSessions,
  names: nameSessions,
} satisfies Record<string, Generate>;

interface Options {
  kind: keyof typeof GENERATORS;
  seed: number;
  count: number;
  plugin?: string[];
  out: string;
}

async function play(release: string, { kind, seed, count, plugin = [], out }: Options): Promise<Played> {
  const file = join(out, `${release}-${kind}-${seed}.json`);
  const played: Played = { release, batches: [] };
  console.log(`Playing --kind ${kind} --seed ${seed} --count ${count} into ${file}`);

  mkdirSync(out, { recursive: true });
  for await (const batch of playBatches(release, await GENERATORS[kind]({ release, seed, count }), plugin)) {
    played.batches.push(batch);
    writeFileSync(file, JSON.stringify(played));
  }

  return played;
}

const command = new Command("differential")
  .argument("<release-or-file...>", "a version to play on, or a saved run to compare again")
  .addOption(new Option("--kind <kind>", "what to generate").choices(Object.keys(GENERATORS)).default("rows"))
  .option("--seed <number>", "the seed of the sessions", Number, randomInt(1e9))
  .option("--count <number>", "how many sessions", Number, 100)
  .option("--plugin <package...>", "provider plugins to add")
  .option("--out <folder>", "where runs are saved", packagePath("reports", "differential"))
  .parse();

for (const name of command.args) {
  const isSaved = name.endsWith(".json") || !isRelease(name);
  const played = isSaved
    ? (JSON.parse(readFileSync(name, "utf8")) as Played)
    : await play(name, command.opts<Options>());

  const verdicts = compare(played);
  printVerdicts(played.release, verdicts);
  if (verdicts.length === 0 || verdicts.some(isWrong)) process.exitCode = 1;
}
