import { rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../conformance/files/package-root.js";
import type * as Library from "../../src/index.js";
import { longMessage, writeConfig, writeFixtures } from "./inputs.js";
import { CLI, costOf, median, timeInTurns, type Row } from "./measure.js";

/** `questionMilliseconds` is the time of one `openclaw agent --local` question, if that was measured. */
export function startUpRows(questionMilliseconds?: number): Row[] {
  const quickCommands = (syntax: "JSON" | "JSON5"): Record<string, string[]> => {
    const config = writeConfig(5, syntax);
    return {
      [`resolve, ${syntax}`]: ["resolve", "-c", config, "-a", "main", "/think xhigh hello"],
      [`validate, ${syntax}`]: ["validate", config],
      [`levels, ${syntax}`]: ["levels", "-c", config],
    };
  };
  return [{ "--help": ["--help"], ...quickCommands("JSON") }, quickCommands("JSON5")].flatMap((commands) =>
    commandRows(commands, questionMilliseconds),
  );
}

function commandRows(commands: Record<string, string[]>, questionMilliseconds?: number): Row[] {
  // As in a new install. Otherwise the figures would depend on which config a command happened to see first.
  rmSync(packagePath("dist", "compiled"), { recursive: true, force: true });
  const [bare, ...times] = timeInTurns(
    [["-e", "0"], ...Object.values(commands).map((args) => [CLI, ...args])],
    101,
  );
  return Object.keys(commands).map((name, index) => {
    const time = times[index]!;
    const lead = questionMilliseconds && questionMilliseconds / time;
    return {
      work: name,
      measured: `${time.toFixed(0)} ms, ${(time / bare!).toFixed(2)}x Node${lead ? `, 1/${lead.toFixed(0)} of a question` : ""}`,
      goal: "2x Node, 1/100 of a question",
      met: time <= 2 * bare! && (!lead || lead >= 100),
    };
  });
}

export async function libraryRows(): Promise<Row[]> {
  const { readConfig, resolve } = (await import(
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
  const literal = { agents: { defaults: { thinkingDefault: "max" } } };
  const usual = readConfig({ file: writeConfig(5) }).value;
  const single = session.map((message) => [message]);
  const works = [
    ["five messages a call, config as a literal", [session], literal],
    ["one message a call, config as a literal", single, literal],
    ["one message a call, config from readConfig", single, usual],
  ] as const;
  return works.map(([name, inputs, config]) => {
    const calls = 20_000;
    const rates = Array.from({ length: 5 }, () => {
      let turns = 0;
      const start = performance.now();
      for (let call = 0; call < calls; call++) {
        turns += resolve(inputs[call % inputs.length]!, { config, model: models[call % models.length] }).turns
          .length;
      }
      return (turns * 1000) / (performance.now() - start);
    });
    const rate = median(rates);
    return {
      work: `library resolve, ${name}`,
      measured: `${rate.toFixed(0)} turns/s`,
      goal: "100,000 turns/s",
      met: rate >= 100_000,
    };
  });
}

export function referenceRows(): Row[] {
  const seconds = timeInTurns([[CLI, "run"]], 3)[0]! / 1000;
  return [
    { work: "run on the reference", measured: `${seconds.toFixed(1)} s`, goal: "5 s", met: seconds < 5 },
  ];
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
      goal: "at most 10x",
      met: large.time <= 10 * small.time && large.megabytes <= 10 * small.megabytes,
    };
  });
}
