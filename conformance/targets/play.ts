import type { Observation } from "../protocol/observation.js";
import { answersOf, type Scenario } from "../protocol/scenario.js";
import { ProviderMock } from "../vendors/provider-mock.js";
import { promptOf } from "../vendors/wire-formats.js";
import { DisturbedError, type OpenOptions, type Target } from "./target.js";

const MOST_ATTEMPTS = 3;

/** Plays a scenario against fresh provider mocks and gives one observation per step. */
export async function play(target: Target, scenario: Scenario): Promise<Observation[]> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await playOnce(target, scenario, { alone: attempt > 1 });
    } catch (error) {
      if (!(error instanceof DisturbedError) || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}

/** The same without a second try. */
export async function playOnce(
  target: Pick<Target, "open">,
  scenario: Scenario,
  options?: OpenOptions,
): Promise<Observation[]> {
  const providers = new ProviderMock();
  const player = await target.open(scenario, providers.fetch, options);
  try {
    const observations: Observation[] = [];
    for (const step of scenario.steps) {
      providers.script(answersOf(step), (meanwhile) => player.step(meanwhile));
      const report = await player.step(step);
      const requests = providers.takeRequests();
      observations.push({
        ...report,
        replies: report.replies ?? [],
        previews: report.previews ?? [],
        session: report.session ?? {},
        prompt: report.prompt ?? (requests[0] ? promptOf(requests[0]) : null),
        requests,
      });
    }
    return observations;
  } finally {
    await player.end?.();
  }
}
