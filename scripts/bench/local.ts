import { pathToFileURL } from "node:url";
import { packagePath } from "../../src/package-root.js";
import type * as Library from "../../src/index.js";
import { longMessage, writeConfig, writeFixtures } from "./inputs.js";
import { CLI, costOf, median, timeInTurns, type Row } from "./measure.js";

const CALLS = 2000;

export function startUpRows(): Row[] {
  const commands: Record<string, string[]> = { "--help": ["--help"] };
  for (const syntax of ["JSON", "JSON5"] as const) {
    const config = writeConfig(5, syntax);
    commands[`resolve, ${syntax}`] = ["resolve", "-c", config, "-a", "main", "/think xhigh hello"];
    commands[`validate, ${syntax}`] = ["validate", config];
    commands[`levels, ${syntax}`] = ["levels", "-c", config];
  }
  const [bare = 0, ...times] = timeInTurns(
    [["-e", "0"], ...Object.values(commands).map((args) => [CLI, ...args])],
    51,
  );
  return Object.keys(commands).map((work, index) => {
    const time = times[index] ?? 0;
    return { work, measured: `${time.toFixed(0)} ms, ${(time / bare).toFixed(1)}x Node's own start` };
  });
}

export async function libraryRows(): Promise<Row[]> {
  const { createResolver, readConfig, resolve } = (await import(
    pathToFileURL(packagePath("dist", "index.js")).href
  )) as typeof Library;
  const session = [
    "hello there",
    "/think high",
    "sort /t low this list",
    "/fast on /verbose full",
    "and again",
  ];
  const models = [
    "anthropic/claude-opus-4-8",
    "openai/gpt-5.5",
    "google/gemini-2.5-flash",
    "deepseek/deepseek-v4-pro",
  ];
  const config = readConfig({ file: writeConfig(5) });
  const resolvers = models.map((model) => createResolver({ config, model }));
  const works: Record<string, (messages: string[], call: number) => unknown> = {
    resolve: (messages, call) => resolve(messages, { config, model: models[call % models.length] }),
    createResolver: (messages, call) => resolvers[call % models.length]?.(messages),
  };
  return Object.entries(works).map(([name, work]) => {
    const rates = Array.from({ length: 5 }, () => {
      const start = performance.now();
      for (let call = 0; call < CALLS; call++) work(session, call);
      return (CALLS * session.length * 1000) / (performance.now() - start);
    });
    return { work: `library ${name}, five messages a call`, measured: `${median(rates).toFixed(0)} turns/s` };
  });
}

export function referenceRows(): Row[] {
  const seconds = timeInTurns([[CLI, "run"]], 3)[0]! / 1000;
  return [{ work: "run on the reference", measured: `${seconds.toFixed(1)} s` }];
}

export function growthRows(): Row[] {
  const works: Record<string, (scale: number) => ReturnType<typeof costOf>> = {
    "validate, 500 to 5,000 agents and models": (scale) => costOf(["validate", writeConfig(500 * scale)]),
    "levels, 500 to 5,000 models": (scale) => costOf(["levels", "-c", writeConfig(500 * scale)]),
    "resolve, 0.1 to 1 MB message": (scale) =>
      costOf(["resolve", "-c", writeConfig(0), "-"], { input: longMessage(100_000 * scale) }),
    "run, 2,000 to 20,000 fixtures": (scale) => costOf(["run", "--fixtures", writeFixtures(2000 * scale)]),
  };
  return Object.entries(works).map(([work, cost]) => {
    const [small, large] = [cost(1), cost(10)];
    return {
      work,
      measured: `${small.time.toFixed(0)} to ${large.time.toFixed(0)} ms, ${small.megabytes.toFixed(0)} to ${large.megabytes.toFixed(0)} MB`,
    };
  });
}
