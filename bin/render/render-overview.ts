import { basename } from "node:path";
import { oneLine, page, wrapped, type Screen } from "../../conformance/reporters/terminal/layout.js";
import type { LoadedConfig } from "../../src/config/read-config.js";
import type { ListedTurn, Overview } from "../../src/explain/overview.js";
import { columns, labelled } from "./columns.js";
import { pageLines } from "./page-differences.js";
import { describeConfig, describeRelease, kindName } from "./title.js";

/** The end of a key's path, which is enough beside its line. */
const KEY_END = /(?:(?:params|subagents|compaction|gmail)\.)?\w+$/;

const OWN_CHOICES =
  "A spawn, a job or a hook's request may name its own model and level. Try one with --as and --with.";

function describeLevel({ thinking, source }: ListedTurn): string {
  if (thinking === null) return "not known";

  return source?.value === thinking ? thinking : `${source?.value} → ${thinking}`;
}

function describeOrigin({ source, problem }: ListedTurn): string {
  if (!source) return problem ?? "";

  const { name, file = "", line, path } = source;
  return path ? `${basename(file)}:${line}  ${KEY_END.exec(path)?.[0]}` : name;
}

function agentBlock(title: string, turns: ListedTurn[], screen: Screen): string[] {
  const rows = turns.map((turn) => [
    `  ${kindName(turn.kind, turn.label)}`,
    turn.model,
    describeLevel(turn),
    describeOrigin(turn),
  ]);
  const lines = columns(rows, screen, 3).flatMap((row, index) => [
    ...row,
    ...pageLines(turns[index]?.page ?? [], screen).map((line) => `  ${line}`),
  ]);

  return [...wrapped(oneLine(title), screen.width), ...lines];
}

export function renderOverview(overview: Overview, config: LoadedConfig, screen: Screen): string {
  const heading = [describeRelease(overview, config)];
  if (overview.releaseFrom !== "config") heading.push(describeConfig(config));

  const agents = [...Map.groupBy(overview.turns, ({ agent }) => agent)].map(([agent, turns], index) =>
    agentBlock([`agent ${agent}`, ...(index === 0 ? heading : [])].join(" · "), turns, screen),
  );
  return page([...agents, labelled("note", [...overview.notes, OWN_CHOICES], screen)]);
}
