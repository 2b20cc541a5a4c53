import { Command } from "commander";

export function certifyCommand(): Command {
  return new Command("certify");
}
