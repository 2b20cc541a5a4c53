import { openOpenClaw } from "../../conformance/targets/openclaw/index.js";
import { play } from "../../conformance/targets/play.js";
import type { Target } from "../../conformance/targets/target.js";
import type { JsonObject } from "../../src/json.js";
import type { Batch, PlayedSession, Session } from "./batch.js";
import { factsOf } from "./facts.js";

async function playSession(target: Target, config: JsonObject, session: Session): Promise<PlayedSession> {
  const { model, stored, messages } = session;
  const observations = await play(target, {
    model,
    config,
    stored,
    steps: messages.map((send) => ({ send })),
  });

  return { ...session, turns: observations.map(factsOf) };
}

/** Plays the batches on one gateway of a release, and gives each as soon as it is done. */
export async function* playBatches(
  release: string,
  batches: Batch[],
  plugins: string[],
): AsyncGenerator<Batch<PlayedSession>> {
  const target = await openOpenClaw(`openclaw@${release}`, {
    plugins,
    workers: 1,
    onProgress: console.error,
  });

  try {
    const all = batches.flatMap(({ sessions }) => sessions);
    target.expectMany?.(all.length);
    target.startAhead(all.map(({ model }) => model));

    for (const { config, sessions } of batches) {
      const chosen = sessions.filter(({ asPrimary }) => !asPrimary).map(({ model }) => model);
      target.chooseOnSessions([...new Set(chosen)]);

      yield {
        config,
        sessions: await Promise.all(sessions.map((session) => playSession(target, config, session))),
      };
    }
  } finally {
    await target.close();
  }
}
