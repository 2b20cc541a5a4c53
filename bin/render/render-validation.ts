import {
  indented,
  oneLine,
  page,
  wrapped,
  type Screen,
} from "../../conformance/reporters/terminal/layout.js";
import { clipped, counted } from "../../conformance/reporters/wording.js";
import type { ConfigFinding } from "../../src/validate/finding.js";
import type { Validation } from "../../src/validate/validate.js";

function findingBlock(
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

export function renderValidation(file: string, validation: Validation, screen: Screen): string {
  const ending = summary(file, validation).flatMap((line) => wrapped(oneLine(line), screen.width));

  return page([...validation.findings.map((finding) => findingBlock(finding, screen)), ending]);
}
