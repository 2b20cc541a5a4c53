import { writeStdout } from "../../conformance/files/standard-streams.js";
import { printJson } from "../../conformance/reporters/json.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { listLevels } from "../../src/explain/levels.js";
import { renderLevels } from "../render/render-levels.js";
import { readScope } from "./read-arguments.js";

export interface LevelsArguments {
  config?: string;
  agent?: string;
  spec?: string;
  json?: boolean;
}

export function levelsAction(models: string[], given: LevelsArguments): void {
  const { config, spec } = readScope(given);
  const levels = listLevels(models, { config, spec, agent: given.agent });

  if (given.json) printJson(levels);
  else writeStdout(renderLevels(levels, config, stdoutScreen()));
}
