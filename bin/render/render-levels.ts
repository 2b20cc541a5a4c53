import { oneLine, page, type Screen } from "../../conformance/reporters/terminal/layout.js";
import { describeFields } from "../../conformance/reporters/wording.js";
import type { LoadedConfig } from "../../src/config/read-config.js";
import type { Levels, ListedLevel, ModelLevels } from "../../src/explain/levels.js";
import type { PageDifference } from "../../src/releases/release-behaviour.js";
import { columns, labelled } from "./columns.js";
import { pageLines } from "./page-differences.js";
import { describeConfig, describeRelease } from "./title.js";

function levelRow(
  { level, label, remap, sends, sameAs }: ListedLevel,
  defaultLevel: string | null,
): string[] {
  const name = `  ${level === defaultLevel ? "▸" : " "} ${level}${label && label !== level ? ` (${label})` : ""}`;
  if (remap) return [name, `not offered; becomes ${remap.to}   [${remap.rule}]`];
  if (!sends) return [name, "not known"];
  return [name, describeFields(sends) + (sameAs.length > 0 ? `   (same as ${sameAs.join(", ")})` : "")];
}

/** A level that becomes another has that one's differences, and a reason is given once. */
function differencesToShow(levels: ListedLevel[], index: number): PageDifference[] {
  const { remap, page: differences = [] } = levels[index] ?? {};
  if (levels.some((other) => other.level === remap?.to && other.page.length > 0)) return [];

  const said = levels
    .slice(0, index)
    .flatMap((other) => (other.remap ? [] : other.page.map(({ reason }) => reason)));
  return differences.map((difference) =>
    said.includes(difference.reason) ? { ...difference, reason: undefined } : difference,
  );
}

function modelBlock(
  { model, basis, default: level, configured, levels, notes }: ModelLevels,
  screen: Screen,
): string[] {
  const rows = columns(
    levels.map((effect) => levelRow(effect, configured?.level ?? level)),
    screen,
    1,
  );
  const facts = [
    basis,
    level && `default ${level}`,
    configured && `${configured.level} by ${configured.source}`,
  ];
  const levelLines = ({ remap }: ListedLevel, index: number): string[] => [
    ...(rows[index] ?? []).map((line) => (remap ? screen.paint.dim(line) : line)),
    ...pageLines(differencesToShow(levels, index), screen, 6),
  ];

  return [
    [screen.paint.bold(oneLine(model)), ...facts.flatMap((fact) => (fact ? oneLine(fact) : []))].join(" · "),
    ...levels.flatMap(levelLines),
    ...labelled("note", notes, screen),
  ];
}

export function renderLevels(levels: Levels, config: LoadedConfig, screen: Screen): string {
  const { agent, models, notes } = levels;
  const title = [
    describeRelease(levels, config),
    ...(config.configFile ? [`agent ${agent}`] : []),
    describeConfig(config),
  ];

  return page([
    [oneLine(title.join(" · ")), ...labelled("note", notes, screen)],
    ...models.map((model) => modelBlock(model, screen)),
  ]);
}
