import { writeStdout } from "../../conformance/files/standard-streams.js";
import { printJson } from "../../conformance/reporters/json.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { InputError } from "../../src/errors.js";
import { validateConfig } from "../../src/validate/validate.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { renderValidation } from "../render/render-validation.js";
import { readScope, type ScopeArguments } from "./read-arguments.js";

export interface ValidateArguments extends ScopeArguments {
  strict?: boolean;
  json?: boolean;
}

export function validateAction(file: string | undefined, given: ValidateArguments): ExitCode {
  if (file !== undefined && given.config !== undefined) {
    throw new InputError("validate checks one config. Name it once, with -c or without.");
  }

  const { config, ...options } = readScope({ ...given, config: file ?? given.config });
  const { configFile, stateDirs } = config;
  if (configFile === undefined) {
    throw new InputError(
      `There is no openclaw.json in ${stateDirs[0]}. Name a file, or set OPENCLAW_CONFIG_PATH.`,
    );
  }

  const validation = validateConfig(config, options);

  if (given.json) printJson({ config: configFile, ...validation });
  else writeStdout(renderValidation(config, validation, stdoutScreen()));

  const fails = validation.findings.some(({ severity }) => severity === "error" || given.strict);
  return fails ? EXIT.findings : EXIT.fine;
}
