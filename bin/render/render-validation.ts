import {
  indented,
  oneLine,
  page,
  wrapped,
  type Screen,
} from "../../conformance/reporters/terminal/layout.js";
import { clipped, counted } from "../../conformance/reporters/wording.js";
import type { LoadedConfig } from "../../src/config/read-config.js";
import type { ConfigFinding } from "../../src/validate/finding.js";
import type { Validation } from "../../src/validate/validate.js";
import { labelled } from "./columns.js";
import { describeRelease } from "./title.js";

export function findingBlock(
  { severity, check, message, fix, file, line, column, excerpt = "" }: ConfigFinding,
  screen: Screen,
): string[] {
  const { paint } = screen;
  const colour = severity === "error" ? paint.red : paint.yellow;
  return [
    `${paint.bold(oneLine(`${file}:${line}:${column}`))} ${colour(severity)} ${paint.dim(`[${check}]`)}`,
    ...indented(message, screen),
    `  ${paint.dim(`${line} │`)} ${colour(oneLine(clipped(excerpt)))}`,
    ...indented(`Fix: ${fix}`, screen),
  ];
}

function summary(config: LoadedConfig, validation: Validation): string {
  const { agents, models, assumed, findings } = validation;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const result =
    findings.length === 0
      ? "no findings"
      : `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
  const all = counted(models.length + assumed.length, "model");

  return [
    `${config.configFile}: ${result}`,
    `${counted(agents, "agent")}, ${assumed.length > 0 ? `${assumed.length} of ${all} not checked` : all}`,
    describeRelease(validation, config),
  ].join(" · ");
}

export function renderValidation(config: LoadedConfig, validation: Validation, screen: Screen): string {
  const { findings, notes } = validation;
  const ending = wrapped(oneLine(summary(config, validation)), screen.width);

  return page([
    ...findings.map((finding) => findingBlock(finding, screen)),
    [...ending, ...labelled("note", notes, screen)],
  ]);
}
