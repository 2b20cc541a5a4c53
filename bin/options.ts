import { InvalidArgumentError, Option } from "commander";
import { withHome } from "../conformance/files/paths.js";
import { REVISION_IDS } from "../src/spec/revisions.js";

/** An option that can be given several times. It is undefined when it never is. */
export function repeatable(flags: string, description: string, parse = (text: string) => text): Option {
  return new Option(flags, `${description} (repeatable)`).argParser((value, earlier?: string[]) => [
    ...(earlier ?? []),
    parse(value),
  ]);
}

export function pathOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser(withHome);
}

export function integer(flags: string, description: string, least: number): Option {
  return new Option(flags, description).argParser((text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`It must be a whole number, at least ${least}.`);
  });
}

export const specOption = (description = "the revision of the specification"): Option =>
  new Option("--spec <revision>", description).choices(REVISION_IDS);

export const jsonOption = (): Option => new Option("--json", "print JSON");

export const pluginOption = (): Option =>
  repeatable("--plugin <dir|package>", "a provider plugin to add to OpenClaw", withHome);

export const reporterOption = (): Option =>
  repeatable("--reporter <name[=file]>", "terminal, json, junit, markdown, github or html");

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  thinkcheck ${line}`).join("\n")}`;
}
