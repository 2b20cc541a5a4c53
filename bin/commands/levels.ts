import { Command } from "commander";

export function levelsCommand(): Command {
  return new Command("levels");
}
