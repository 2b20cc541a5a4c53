import { printJson } from "../../conformance/reporters/json.js";
import {
  indented,
  oneLine,
  page,
  stdoutScreen,
  wrapped,
  type Screen,
} from "../../conformance/reporters/terminal/layout.js";
import { clipped, counted } from "../../conformance/reporters/wording.js";
import { refusalOf } from "../../src/refusals/refusals.js";
import { readConfig, specOfConfig } from "../../src/config/read-config.js";
import { InputError } from "../../src/errors.js";
import type { ConfigFinding } from "../../src/validate/finding.js";
import { validateConfig, type Validation } from "../../src/validate/validate.js";
import { EXIT, type ExitCode } from "../exit-codes.js";

export interface ValidateOptions {
  spec?: string;
  strict?: boolean;
  json?: boolean;
}

function findingBlock(
  { severity, check, message, fix, file, line, column, excerpt }: ConfigFinding,
  screen: Screen,
): string[] {
  const { paint } = screen;
  const colour = severity === "error" ? paint.red : paint.yellow;
  return [
    `${paint.bold(oneLine(`${file}:${line}:${column}`))} ${colour(severity)} ${paint.dim(`[${check}]`)}`,
    ...indented(message, screen),
    `  ${paint.dim(`${line} │`)} ${colour(oneLine(clipped(excerpt!)))}`,
    ...indented(`Fix: ${fix}`, screen),
  ];
}

function summary(file: string, { spec, agents, models, assumed, findings }: Validation): string[] {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const result =
    findings.length === 0
      ? "no findings"
      : `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
  return [
    `${file}: ${result} · ${counted(agents, "agent")}, ${counted(models.length, "model")} · spec ${spec}`,
    ...(assumed.length > 0
      ? [`Not checked, as no rule or row describes them: ${clipped(assumed.join(", "))}`]
      : []),
  ];
}

export function validateAction(file: string | undefined, options: ValidateOptions): ExitCode {
  const config = readConfig({ file });
  const { configFile, stateDirs, value } = config;
  if (configFile === undefined)
    throw new InputError(
      `There is no openclaw.json in ${stateDirs[0]}. Name a file, or set OPENCLAW_CONFIG_PATH.`,
    );
  const validation = validateConfig(config, { spec: specOfConfig(value, options.spec), refusalOf });
  const { findings } = validation;
  if (options.json) {
    printJson({ config: configFile, ...validation });
  } else {
    const screen = stdoutScreen();
    const ending = summary(configFile, validation).flatMap((line) => wrapped(oneLine(line), screen.width));
    process.stdout.write(page([...findings.map((finding) => findingBlock(finding, screen)), ending]));
  }
  return findings.some(({ severity }) => severity === "error" || options.strict) ? EXIT.findings : EXIT.fine;
}
