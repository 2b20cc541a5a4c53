import { oneLine, page, type Screen } from "../../conformance/reporters/terminal/layout.js";
import { describeFields } from "../../conformance/reporters/wording.js";
import type { LoadedConfig } from "../../src/config/read-config.js";
import type { Levels, ModelLevels } from "../../src/explain/levels.js";
import type { LevelEffect } from "../../src/validate/level-effects.js";
import { columns, labelled } from "./columns.js";
import { describeConfig } from "./title.js";

function levelRow({ level, label, remap, sends, sameAs }: LevelEffect, defaultLevel: string): string[] {
  const name = `  ${level === defaultLevel ? "▸" : " "} ${level}${label && label !== level ? ` (${label})` : ""}`;
  if (remap) return [name, `not offered; becomes ${remap.to}   [${remap.rule}]`];
  return [name, describeFields(sends) + (sameAs.length > 0 ? `   (same as ${sameAs.join(", ")})` : "")];
}

function modelBlock(
  { model, default: level, configured, levels, notes }: ModelLevels,
  screen: Screen,
): string[] {
  const rows = columns(
    levels.map((effect) => levelRow(effect, configured?.level ?? level)),
    screen,
    1,
  );
  const setting = configured ? ` · ${configured.level} by ${configured.source}` : "";
  return [
    screen.paint.bold(oneLine(model)) + oneLine(` · default ${level}${setting}`),
    ...rows.flatMap((lines, index) =>
      levels[index]?.remap ? lines.map((line) => screen.paint.dim(line)) : lines,
    ),
    ...labelled("note", notes, screen),
  ];
}

export function renderLevels({ spec, agent, models }: Levels, config: LoadedConfig, screen: Screen): string {
  const title = [`spec ${spec}`, ...(config.configFile ? [`agent ${agent}`] : []), describeConfig(config)];

  return page([[oneLine(title.join(" · "))], ...models.map((model) => modelBlock(model, screen))]);
}
