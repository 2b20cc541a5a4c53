import { FAST_PATHS } from "../../../src/providers/sent-fields.js";
import { sameJson } from "../../../src/same-json.js";
import { describeFields } from "../../reporters/wording.js";
import { differingPaths } from "../../targets/differing-paths.js";
import type { Defect } from "../check.js";
import type { Stage } from "./conversation.js";
import { occasionOf, only, type RequestCheck, type Sending, type Transcript } from "./subject.js";

interface Change {
  first: Sending;
  again: Sending;
}

/** The first request of a stage that does not ask for what its level asked for at first. */
function changeIn({ sendings, later }: Transcript, stage: Stage): Change[] {
  const changes = later.flatMap((again) => {
    const first = sendings.find(({ level }) => level === again.level);
    return first && again.stage === stage && !sameJson(first.fields, again.fields) ? [{ first, again }] : [];
  });
  return changes.slice(-1);
}

function evidenceOf({ first, again }: Change): string {
  return `${first.level} sends ${describeFields(first.fields)}. ${occasionOf(again)} sends ${describeFields(again.fields)}.`;
}

/** Whether a tool call had already changed the level in this way. Later turns have that call in their history. */
function beganWithTool({ later }: Transcript, { again }: Change): boolean {
  return later.some(
    ({ stage, level, fields }) => stage === "tool" && level === again.level && sameJson(fields, again.fields),
  );
}

/** Whether the later request has a value that another level sent. A field that merely goes may be the host's doing. */
function isCarriedOver({ sendings }: Transcript, { first, again }: Change): boolean {
  return differingPaths(first.fields, again.fields).some(
    (path) =>
      path in again.fields && sendings.some(({ fields }) => sameJson(fields[path], again.fields[path])),
  );
}

function stickyDefect(subject: Transcript, change: Change): Defect {
  const { level } = change.again;
  const found = { level, evidence: evidenceOf(change) };

  if (!isCarriedOver(subject, change)) {
    return {
      ...found,
      severity: "warning",
      message: `${level} sends something else later in a conversation`,
      fix: "Check that the model's row is the same before and after its catalog is refreshed.",
    };
  }
  return {
    ...found,
    severity: "error",
    message: `what ${level} sends depends on the levels that came before it`,
    fix: "Build each request from its own level alone, and keep nothing between requests.",
  };
}

export const sticky: RequestCheck = {
  id: "request.sticky",
  faults: (subject) =>
    changeIn(subject, "down")
      .filter((change) => !beganWithTool(subject, change))
      .map((change) => stickyDefect(subject, change)),
};

export const toolLoop: RequestCheck = {
  id: "request.tool-loop",
  faults: (subject) =>
    changeIn(subject, "tool").map((change) => ({
      severity: "error",
      level: change.again.level,
      message: "the level changes or is lost after a tool call",
      evidence: evidenceOf(change),
      fix: "Send the level with every request of a turn, also with those that carry a tool's result.",
    })),
};

/** What fast mode added and `/fast off` did not take away. */
function stuckFast({ sendings, later }: Transcript): Defect[] {
  const speedOf = (sending?: Sending): object => only(sending?.whole ?? {}, FAST_PATHS);
  const fast = later.find(({ stage }) => stage === "fast");
  const after = later.find(({ stage }) => stage === "down");
  const before = sendings.find(({ level }) => level === after?.level);
  if (
    !fast ||
    !after ||
    sameJson(speedOf(after), speedOf(before)) ||
    !sameJson(speedOf(after), speedOf(fast))
  )
    return [];

  return [
    {
      severity: "error",
      message: "fast mode stays on after /fast off",
      evidence: `The next request still has ${describeFields(only(after.whole, FAST_PATHS))}.`,
      fix: "Build each request from its own settings alone, and keep nothing between requests.",
    },
  ];
}

export const fast: RequestCheck = {
  id: "request.fast",
  faults: (subject) => [
    ...changeIn(subject, "fast")
      // A vendor's fast model may have other controls.
      .filter(({ first, again }) => first.whole.model === again.whole.model)
      .filter((change) => !beganWithTool(subject, change))
      .map((change): Defect => ({
        severity: "warning",
        level: change.again.level,
        message: "fast mode changes how hard the model thinks",
        evidence: evidenceOf(change),
        fix: "Let /fast choose the vendor's speed tier, and leave the level to /think.",
      })),
    ...stuckFast(subject),
  ],
};
