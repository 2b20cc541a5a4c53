import { indented, oneLine, page, type Screen } from "../../conformance/reporters/terminal/layout.js";
import { clipped, counted } from "../../conformance/reporters/wording.js";
import type { LoadedConfig } from "../../src/config/read-config.js";
import type { Upgrade, UseChange } from "../../src/explain/upgrade/upgrade.js";
import type { UseState } from "../../src/explain/upgrade/use-state.js";
import type { JsonObject } from "../../src/json.js";
import { describeValue } from "../../src/describe-value.js";
import { sameJson } from "../../src/same-json.js";
import { columns, labelled } from "./columns.js";
import { findingBlock } from "./render-validation.js";
import { describeConfig, describeSource, kindName } from "./title.js";

const stepped = (before: string, after: string): string =>
  before === after ? after : `${before} → ${after}`;

function changeRow({ agent, kind, label, before, after, file, line }: UseChange): string[] {
  const level = ({ effective }: UseState): string => effective.thinking ?? "not known";

  return [
    `  ${agent}, ${kindName(kind, label)}`,
    stepped(before.model, after.model),
    stepped(level(before), level(after)),
    file ? `${file}:${line}` : "",
  ];
}

function fieldChanges(before: JsonObject, after: JsonObject): string[] {
  return Object.keys({ ...before, ...after })
    .filter((path) => !sameJson(before[path], after[path]))
    .map(
      (path) => `${path}: ${clipped(describeValue(before[path]))} → ${clipped(describeValue(after[path]))}`,
    );
}

/** What changes beside the model and the level, then why. */
function details({ before, after, causes }: UseChange): string[] {
  const areKnown = before.sends !== null && after.sends !== null;
  const aspects = ({ effective, sends, url, refusal }: UseState): JsonObject => ({
    ...effective,
    thinking: undefined,
    ...(areKnown && { ...sends, refusal }),
    ...(areKnown && before.model === after.model && { url }),
  });

  return [...fieldChanges(aspects(before), aspects(after)), ...causes.map((cause) => `because ${cause}`)];
}

/** Uses that change in the very same way, as those of agents that share the defaults do, have their details once. */
function changeLines(changes: UseChange[], screen: Screen): string[] {
  const rows = columns(changes.map(changeRow), screen, 1);
  const entries = changes.map((change, index) => ({ row: rows[index] ?? [], change }));
  const alike = Map.groupBy(entries, ({ change }) => [change.after.model, ...details(change)].join("\n"));

  return [...alike].flatMap(([text, group]) => [
    ...group.flatMap(({ row }) => row.map((line) => screen.paint.bold(line))),
    ...text
      .split("\n")
      .slice(1)
      .flatMap((line) => indented(line, screen, 6)),
  ]);
}

function summary({ changes, findings, unknown }: Upgrade): string {
  const count = changes.length + findings.length;
  if (unknown.length === 0) return count === 0 ? "no changes" : counted(count, "change");

  return `${count === 0 ? "no known changes" : counted(count, "change")}; ${counted(unknown.length, "use")} of a model could not be compared`;
}

export function renderUpgrade(upgrade: Upgrade, config: LoadedConfig, screen: Screen): string {
  const { from, releaseFrom, to, changes, findings, notes } = upgrade;
  const source = releaseFrom === "option" ? "" : ` (${describeSource(releaseFrom, config)})`;

  return page([
    [oneLine(`${from}${source} → ${to} · ${describeConfig(config)}`), ...changeLines(changes, screen)],
    ...findings.map((finding) => findingBlock(finding, screen)),
    labelled("note", notes, screen),
    [summary(upgrade)],
  ]);
}
