import { readdirSync, readFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { join } from "node:path";
import { scratchPath } from "./inputs.js";
import { costOf } from "./measure.js";
import { AGAINST, RUN } from "./openclaw.js";

const OWNERS = ["OpenClaw", "waiting", "garbage collection", "thinkcheck"] as const;

type Owner = (typeof OWNERS)[number];

/** The sandbox's guards, its HTTP interceptor and the bridge plugin. */
const OUR_FILE = /child\/preload\.mjs|@mswjs|thinkcheck\/index\.mjs/;

/** What OpenClaw does below these is done only because the harness looks at it or sets it up. */
const OUR_ERRAND = /^(?:readSession|writeSession|replaceProfiles|liveConfigAt)$/;

/** The innermost frame that is not Node's own decides. Node loading or running nobody's code counts as OpenClaw. */
function addTimes(
  { nodes, samples = [], timeDeltas = [] }: Profiler.Profile,
  times: Record<Owner, number>,
): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const owners = new Map<number, Owner>();
  function visit(id: number, outer: Owner, isErrand: boolean): void {
    const {
      callFrame: { functionName, url },
      children = [],
    } = byId.get(id)!;
    const isOurs = isErrand || OUR_FILE.test(url);
    let owner: Owner = isOurs ? "thinkcheck" : url === "" || url.startsWith("node:") ? outer : "OpenClaw";
    if (functionName === "(idle)") owner = "waiting";
    if (functionName === "(garbage collector)") owner = "garbage collection";
    owners.set(id, owner);
    for (const child of children) visit(child, owner, isErrand || (isOurs && OUR_ERRAND.test(functionName)));
  }
  visit(nodes[0]!.id, "OpenClaw", false);
  for (const [index, id] of samples.entries()) times[owners.get(id)!] += timeDeltas[index]! / 1000;
}

function profile(name: string, args: string[]): string[] {
  const folder = scratchPath(`profiles/${name}`);
  const { time, cpuTime } = costOf(args, { env: { THINKCHECK_GATEWAY_PROFILE: folder } });
  const times = Object.fromEntries(OWNERS.map((owner) => [owner, 0])) as Record<Owner, number>;
  const files = readdirSync(folder);
  for (const file of files)
    addTimes(JSON.parse(readFileSync(join(folder, file), "utf8")) as Profiler.Profile, times);
  const total = Object.values(times).reduce((sum, part) => sum + part);
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;
  const share = (part: number): string => `${seconds(part)} (${((100 * part) / total).toFixed(1)}%)`;
  return [
    name,
    seconds(time),
    `${files.length}, ${seconds(total)}`,
    ...OWNERS.map((owner) => share(times[owner])),
    share(cpuTime),
  ];
}

const heads = ["Work", "Wall", "Gateways", ...OWNERS, "CPU of thinkcheck's own process"];
const print = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
print(heads);
print(heads.map(() => "---"));
print(profile("resolve --against", AGAINST));
print(profile("run", [...RUN, "--baseline", "bundled"]));
