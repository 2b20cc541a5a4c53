import { listLevels, resolve } from "../../src/index.js";
import type { JsonObject } from "../../src/json.js";
import { sameJson } from "../../src/same-json.js";
import type { Facts, Played, PlayedSession } from "./batch.js";
import { factsOf } from "./facts.js";

/** One session of a release beside the answer of `resolve`. */
export interface Verdict {
  session: PlayedSession;
  config: JsonObject;
  basis: string;
  /** The first turn that differs, with only the facts that do. Absent when the answer is right. */
  mismatch?: { turn: number; said: Facts; seen: Facts };
}

function without(facts: Facts, other: Facts): Facts {
  return Object.fromEntries(Object.entries(facts).filter(([key, value]) => !sameJson(value, other[key])));
}

function menuOf(release: string, config: JsonObject, model: string): string | undefined {
  return listLevels([model], { config, release })
    .models[0]?.levels.flatMap(({ label }) => label ?? [])
    .sort()
    .join(" ");
}

function judge(release: string, config: JsonObject, session: PlayedSession): Verdict {
  const { model, stored, messages } = session;
  const { turns } = resolve(messages, { config, release, model, stored });
  const basis = turns.at(-1)?.basis ?? "unknown";

  const mismatches = turns.map(factsOf).flatMap((facts, turn) => {
    const seen = session.turns[turn] ?? {};
    // OpenClaw's answer to `/think` lists the menu, which thinkcheck gives in `levels`.
    const said = "menu" in seen ? { ...facts, menu: menuOf(release, config, model) } : facts;
    return sameJson(said, seen) ? [] : { turn, said: without(said, seen), seen: without(seen, said) };
  });

  return { session, config, basis, mismatch: mismatches[0] };
}

export function compare({ release, batches }: Played): Verdict[] {
  return batches.flatMap(({ config, sessions }) =>
    sessions.map((session) => judge(release, config, session)),
  );
}
