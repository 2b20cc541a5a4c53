import { Command } from "commander";

export function resolveCommand(): Command {
  return new Command("resolve");
}
