import { printJson } from "../../conformance/reporters/json.js";
import { oneLine, page, stdoutScreen, type Screen } from "../../conformance/reporters/terminal/layout.js";
import { describeFields } from "../../conformance/reporters/wording.js";
import type { Agent } from "../../src/models/agents.js";
import { wellKnownModels } from "../../src/models/built-in-models.js";
import { formatRef } from "../../src/models/catalog.js";
import { chooseAgent, readModelName } from "../../src/models/choose.js";
import { declaredModels } from "../../src/models/model-hints.js";
import { fallbackModels, primaryModel, type ModelName } from "../../src/models/model-ref.js";
import { readConfig, specOfConfig, type LoadedConfig } from "../../src/config/read-config.js";
import type { Context } from "../../src/resolver/context.js";
import { fallbackLevel } from "../../src/resolver/remap.js";
import { resolveSetting } from "../../src/resolver/resolution.js";
import type { Spec } from "../../src/spec/revisions.js";
import { isAssumed, levelEffects, whyNoEffect, type LevelEffect } from "../../src/validate/level-effects.js";
import { openModel, placeOf } from "../explain/subject.js";
import { columns, labelled } from "../render/columns.js";

export interface LevelsOptions {
  config?: string;
  agent?: string;
  spec?: string;
  json?: boolean;
}

interface ModelLevels {
  model: string;
  offered: string[];
  /** The level when nothing is set anywhere. */
  default: string;
  /** The level that the config gives it instead. */
  configured?: { level: string; source: string };
  assumed: boolean;
  levels: LevelEffect[];
  notes: string[];
}

/** The agent's own models, then the others that the config declares. With no config, some well-known ones. */
function modelsToList({ value, configFile }: LoadedConfig, agent: Agent, spec: Spec): ModelName[] {
  if (configFile === undefined)
    return wellKnownModels(spec.revision)
      .sort()
      .map((text) => ({ text }));
  const others = declaredModels(value, agent).map((text) => ({ text }));
  const readable = [primaryModel(value, agent, spec), ...fallbackModels(value, agent), ...others].flatMap(
    (name, index) => {
      const reading = readModelName(value, agent, spec, name.text);
      // Only the primary model is worth an error.
      if ("fault" in reading) return index === 0 ? [[name.text, name] as const] : [];
      return [[formatRef(reading.ref).toLowerCase(), name] as const];
    },
  );
  return [...new Map(readable).values()];
}

function describe(config: LoadedConfig, context: Context, notes: string[]): ModelLevels {
  const { model, policy, spec } = context;
  const { value, winner } = resolveSetting(context, "thinking", {});
  const source = placeOf(config, winner.path);
  const levels = levelEffects(context);
  const cause = whyNoEffect(context);
  return {
    model: model.ref,
    offered: policy.levels.map(({ id }) => id),
    default: fallbackLevel(policy, spec).level,
    configured: source === undefined ? undefined : { level: value, source },
    assumed: isAssumed(context),
    levels,
    notes: cause ? [...notes, `The level has no effect on this route: ${cause}.`] : notes,
  };
}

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
      levels[index]!.remap ? lines.map((line) => screen.paint.dim(line)) : lines,
    ),
    ...labelled("note", notes, screen),
  ];
}

export function levelsAction(named: string[], options: LevelsOptions): void {
  const config = readConfig({ file: options.config });
  const spec = specOfConfig(config.value, options.spec);
  const agent = chooseAgent(config.value, options.agent);
  const names = named.length > 0 ? named.map((text) => ({ text })) : modelsToList(config, agent, spec);
  const models = names.map((name) => {
    const { context, notes } = openModel(config, spec, agent, name);
    return describe(config, context, notes);
  });
  if (options.json)
    return printJson({ spec: spec.revision, agent: agent.id, config: config.configFile ?? null, models });
  const screen = stdoutScreen();
  const title = [
    `spec ${spec.revision}`,
    ...(config.configFile ? [`agent ${agent.id}`, config.configFile] : []),
  ];
  process.stdout.write(
    page([[oneLine(title.join(" · "))], ...models.map((model) => modelBlock(model, screen))]),
  );
}
