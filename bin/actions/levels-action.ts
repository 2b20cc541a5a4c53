import { writeStdout } from "../../conformance/files/standard-streams.js";
import { printJson } from "../../conformance/reporters/json.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { listLevels } from "../../src/explain/levels.js";
import { renderLevels } from "../render/render-levels.js";
import { readScope, type ScopeArguments } from "./read-arguments.js";

export interface LevelsArguments extends ScopeArguments {
  agent?: string;
  json?: boolean;
}

export function levelsAction(models: string[], given: LevelsArguments): void {
  const scope = readScope(given);
  const levels = listLevels(models, { ...scope, agent: given.agent });

  if (given.json) printJson(levels);
  else writeStdout(renderLevels(levels, scope.config, stdoutScreen()));
}
