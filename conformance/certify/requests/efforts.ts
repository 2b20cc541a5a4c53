import { listAt, valueAt } from "../../../src/json.js";
import { askedBy, effortNamed } from "../../../src/providers/amount.js";
import { matches } from "../../../src/releases/matcher.js";
import { amountExpectations } from "../../comparison/amount-laws.js";
import { describeFields } from "../../reporters/wording.js";
import type { Defect } from "../check.js";
import { isRuled } from "./reference.js";
import type { RequestCheck, RequestSubject, Sending } from "./subject.js";

/** Where the wire formats that a row's `supportedReasoningEfforts` is about keep the effort. */
const EFFORT_PATHS = ["reasoning_effort", "reasoning.effort"];

function listedEfforts({ hosted }: RequestSubject): unknown[] {
  return listAt(hosted?.model.row, ["compat", "supportedReasoningEfforts"]);
}

/** What the row itself says that a level is sent as. */
function mappedTo({ hosted }: RequestSubject, { level }: Sending): unknown {
  const row = hosted?.model.row;

  return valueAt(row, ["thinkingLevelMap", level]) ?? valueAt(row, ["compat", "reasoningEffortMap", level]);
}

export const listed: RequestCheck = {
  id: "request.listed",
  faults(subject) {
    const efforts = listedEfforts(subject);

    return subject.sendings.flatMap((sending): Defect[] => {
      const { level, thinking } = sending;
      const effort = EFFORT_PATHS.map((path) => thinking[path]).find((value) => typeof value === "string");
      if (!effort || efforts.length === 0 || efforts.includes(effort)) return [];

      return [
        {
          // A row that maps the level there contradicts itself, and either half may be right.
          severity: mappedTo(subject, sending) === effort ? "warning" : "error",
          level,
          message: `${level} sends an effort that the model's own row rules out`,
          evidence: `${level} sends ${describeFields(thinking)}. compat.supportedReasoningEfforts is ${JSON.stringify(efforts)}.`,
          fix: "Send a listed effort or do not offer the level. If the vendor takes this one, add it to the list.",
        },
      ];
    });
  },
};

/** The field in which the vendor takes this level by its own name, by the word of the row or the contract. */
function fieldThatNames(subject: RequestSubject, { level, whole }: Sending): string | undefined {
  const stated = Object.entries(subject.contract.accepts ?? {}).find(
    ([path, allowed]) => effortNamed(whole[path]) && matches(level, allowed),
  );
  if (stated) return stated[0];

  return listedEfforts(subject).includes(level) ? EFFORT_PATHS.find((path) => path in whole) : undefined;
}

/** Whether another check, a rule or the row itself has the say about what this level sends. */
function isSpokenFor(subject: RequestSubject, sending: Sending): boolean {
  return (
    sending.level === "off" ||
    subject.unclamped[sending.level] !== undefined ||
    mappedTo(subject, sending) !== undefined ||
    isRuled(subject, sending)
  );
}

export const named: RequestCheck = {
  id: "request.named",
  faults: (subject) =>
    subject.sendings.flatMap((sending): Defect[] => {
      const { level, whole, fields } = sending;
      const effort = effortNamed(level) && !isSpokenFor(subject, sending) && fieldThatNames(subject, sending);
      if (!effort || amountExpectations({ row: {}, level }, { effort }, whole).length === 0) return [];

      return [
        {
          severity: "error",
          level,
          message: `the vendor has the effort ${level}, and ${level} is sent as another [think.named]`,
          evidence: `${level} sends ${describeFields(fields)}.`,
          fix: "Send the level by its name. If folding it is intended, say so in the row's thinkingLevelMap.",
        },
      ];
    }),
};

export const enabled: RequestCheck = {
  id: "request.enabled",
  faults: (subject) =>
    subject.sendings
      .filter((sending) => askedBy(sending.thinking).thinks === false && !isSpokenFor(subject, sending))
      // Where no level thinks, or a lower one does, another check has the cause.
      .filter((sending) => {
        const firstToThink = subject.sendings.findIndex(({ thinking }) => askedBy(thinking).thinks);
        return subject.sendings.indexOf(sending) < firstToThink;
      })
      .map(({ level, fields }) => ({
        severity: "warning",
        level,
        message: `${level} is offered, and turns thinking off [think.enabled]`,
        evidence: `${level} sends ${describeFields(fields)}.`,
        fix: "Send the vendor's lowest effort, or do not offer the level.",
      })),
};
