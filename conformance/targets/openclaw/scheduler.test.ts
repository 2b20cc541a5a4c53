import { setImmediate, setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { ConfigRefusedError, DisturbedError, TargetError } from "../target.js";
import { Scheduler } from "./scheduler.js";

const SHARING = { atOnce: true, sessionModels: true };
const hello = [{ send: "hello" }];
const cell = (model, more) => ({ model, stored: { thinkingLevel: "low" }, steps: hello, ...more });
const rows = (id, baseUrl) => ({ config: { models: { providers: { [id]: { baseUrl } } } } });

/** A scheduler whose gateways only note what they are given. */
function setUp({ sharing = SHARING, mostGateways = 1, refuses = () => false } = {}) {
  const reloads = [];
  const start = vi.fn(async (plugins) => {
    const gateway = {
      site: { plugins },
      playing: 0,
      watch: (work) => work,
      async configure(settings) {
        if (refuses(settings)) throw new ConfigRefusedError("refused");
        if (JSON.stringify(settings) !== JSON.stringify(gateway.settings)) reloads.push(settings);
        gateway.settings = settings;
      },
    };
    return { gateway, sharing };
  });
  const scheduler = new Scheduler(
    { start, weigh: async () => {}, retire: async () => {} },
    "2026.9.6",
    mostGateways,
  );

  /** Gives the most scenarios that were on its gateway at once, and the settings that the gateway had. */
  async function play(scenario, mayShare = true) {
    const { gateway, leave } = await scheduler.book({ scenario, plugins: [], mayShare });
    const { settings } = gateway;
    gateway.playing++;
    await setTimeout(1);
    const company = gateway.playing--;
    expect(gateway.settings).toBe(settings);
    leave();
    return { company, settings };
  }
  return { play, playAll: (scenarios) => Promise.all(scenarios.map((each) => play(each))), reloads, start };
}

test("models with a stored level share one config, with their rows merged, and play at once", async () => {
  const { playAll, reloads } = setUp();
  const played = await playAll([
    cell("a/1"),
    cell("b/1", rows("b", "x")),
    cell("c/1", rows("c", "y")),
    cell("a/2"),
  ]);
  expect(reloads).toHaveLength(1);
  expect(reloads[0].sessionModels).toEqual(["a/1", "b/1", "c/1", "a/2"]);
  expect(Object.keys(reloads[0].config.models.providers)).toEqual(["b", "c"]);
  expect(played[0].company).toBe(4);
});

test.each([
  ["other rows for the same provider", cell("b/2", rows("b", "y"))],
  ["the provider as it is bundled", cell("b/2")],
  ["another kind of credential", cell("c/1", { auth: "oauth" })],
])("a scenario that needs %s gets a config of its own", async (_name, other) => {
  const { playAll, reloads } = setUp();
  const [, { settings }] = await playAll([cell("b/1", rows("b", "x")), other]);
  expect(reloads).toHaveLength(2);
  expect(settings.config).toEqual(other.config);
});

test.each([
  ["the default level", { model: "a/1", steps: hello }],
  ["a command", cell("a/1", { steps: [{ send: "/status" }] })],
  ["the picker", cell("a/1", { steps: [{ pick: {} }] })],
  ["other settings", cell("a/1", { config: { agents: { defaults: { thinkingDefault: "low" } } } })],
])("a scenario about %s has its model as the primary one", async (_name, scenario) => {
  const [{ settings }] = await setUp().playAll([scenario, cell("a/2")]);
  expect(settings.model).toBe("a/1");
  expect(settings.sessionModels).toBeUndefined();
});

test.each([
  { waitSeconds: 1 },
  { config: {} },
  { model: "a/2" },
  { heartbeat: "check" },
  { send: "hello", sender: { authorized: false } },
  { send: "hello", answers: [{ error: { status: 500, message: "down" } }] },
  { send: "hello", answers: [{ meanwhile: { waitSeconds: 1 } }] },
])("a scenario with the step %j plays alone", async (step) => {
  const plain = { model: "a/1", steps: hello };
  const played = await setUp().playAll([plain, { model: "a/1", steps: [step] }, plain]);
  expect(played.map(({ company }) => company)).toEqual([2, 1, 1]);
});

test("nothing is shared on a release whose requests do not name their scenario", async () => {
  const played = await setUp({ sharing: { atOnce: false, sessionModels: true } }).playAll([
    cell("a/1"),
    cell("a/1"),
  ]);
  expect(played).toMatchObject([
    { company: 1, settings: { model: "a/1" } },
    { company: 1, settings: { model: "a/1" } },
  ]);
});

test("a refused config fails only the scenario that has it", async () => {
  const { play } = setUp({ refuses: ({ config }) => config?.models.providers.bad });
  const results = await Promise.allSettled(
    [cell("a/1"), cell("bad/1", rows("bad", "x")), cell("a/2")].map((each) => play(each)),
  );
  expect(results[0].reason).toBeInstanceOf(DisturbedError);
  expect(results[1].reason).toBeInstanceOf(DisturbedError);
  expect(results[2].status).toBe("fulfilled");
  await expect(play(cell("a/1"), false)).resolves.toBeDefined();
  await expect(play(cell("bad/1", rows("bad", "x")), false)).rejects.toThrow(ConfigRefusedError);
});

test("scenarios with the same further agents are played one after another", async () => {
  const { playAll, reloads } = setUp();
  const agents = ["other", undefined, "third", "other", undefined, "third"];
  await playAll(agents.map((agent, index) => ({ model: `a/${index}`, agent, steps: hello })));
  expect(reloads.map(({ model }) => model)).toEqual(["a/0", "a/3", "a/1", "a/2", "a/5", "a/4"]);
});

test("scenarios that come one after another need one gateway", async () => {
  const { play, start } = setUp({ mostGateways: 4 });
  for (const model of ["a/1", "a/2", "a/3"]) await play(cell(model), false);
  expect(start).toHaveBeenCalledOnce();
});

test("a release that cannot be driven fails every scenario with one error, and is not started again", async () => {
  const { play, playAll, start } = setUp();
  const failure = new TargetError("cannot drive");
  start.mockRejectedValue(failure);
  await expect(playAll([cell("a/1"), cell("a/2")])).rejects.toBe(failure);
  await expect(play(cell("a/3"))).rejects.toBe(failure);
  expect(start).toHaveBeenCalledOnce();
});

test.each([
  [20, 2],
  [200, 3],
])(
  "with %i scenarios on two gateways, one of which wears out at once, %i are started",
  async (length, starts) => {
    const { playAll, start } = setUp({ mostGateways: 2 });
    const played = playAll(Array.from({ length }, (_, index) => ({ model: `a/${index}`, steps: hello })));
    await setImmediate();
    await setImmediate();
    (await start.mock.results[0].value).gateway.spent = true;
    await played;
    expect(start).toHaveBeenCalledTimes(starts);
  },
);
