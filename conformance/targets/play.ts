import type { Observation } from "../protocol/observation.js";
import { answersOf, type Scenario } from "../protocol/scenario.js";
import { ProviderMock } from "../vendors/provider-mock.js";
import { promptOf } from "../vendors/wire-formats.js";
import { DisturbedError, type OpenOptions, type Target } from "./target.js";

/** Plays a scenario against fresh provider mocks and gives one observation per step. */
export async function play(target: Target, scenario: Scenario): Promise<Observation[]> {
  try {
    return await playOnce(target, scenario);
  } catch (error) {
    if (error instanceof DisturbedError) return playOnce(target, scenario, { alone: true });
    throw error;
  }
}

async function playOnce(target: Target, scenario: Scenario, options?: OpenOptions): Promise<Observation[]> {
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
