import { sameJson } from "../../src/same-json.js";
import { describeFields } from "../reporters/wording.js";
import { PAYLOAD_CHANGED, type Finding, type Payload } from "../report/report.js";
import type { ListEdit } from "./edit-baseline.js";
import type { ExpectedPayload } from "./waiver.js";

const cellOf = ({ model, level }: Pick<Payload, "model" | "level">): string => JSON.stringify([model, level]);

/** The records that a run speaks for: all of them if it was complete, else those of the models that it tried. */
function inScope(
  expected: readonly ExpectedPayload[],
  payloads: readonly Payload[],
  complete: boolean,
): ExpectedPayload[] {
  const tried = new Set(payloads.map(({ model }) => model));
  return expected.filter(({ model }) => complete || tried.has(model));
}

/** An error for each request that differs from its record, and for each record that no request answers. */
export function changedPayloads(
  expected: readonly ExpectedPayload[],
  payloads: readonly Payload[],
  complete: boolean,
): Finding[] {
  const cells = Map.groupBy(payloads, cellOf);
  return inScope(expected, payloads, complete).flatMap((record) => {
    const { model, level } = record;
    const sent: Partial<Payload>[] = cells.get(cellOf(record)) ?? [{}];
    return sent
      .filter(({ fields }) => !sameJson(fields, record.fields))
      .map(({ target, fields }): Finding => ({
        check: PAYLOAD_CHANGED,
        severity: "error",
        message: "A request is no longer what the baseline records.",
        target,
        model,
        level,
        evidence: `recorded ${describeFields(record.fields)}; sent ${fields ? describeFields(fields) : "no request"}`,
        fix: "If the change is intended, record it with --update-baseline.",
      }));
  });
}

/** Brings the records up to date. A model and level on which the targets disagree get none. */
export function recordPayloads(
  expected: readonly ExpectedPayload[],
  payloads: readonly Payload[],
  complete: boolean,
): ListEdit<Pick<Payload, "model" | "level">> {
  const agreed = [...Map.groupBy(payloads, cellOf).values()]
    .filter((cell) => cell.every(({ fields }) => sameJson(fields, cell[0]!.fields)))
    .map(([payload]) => ({ model: payload!.model, level: payload!.level, fields: payload!.fields }));
  const outdated = new Set(
    changedPayloads(expected, payloads, complete).map(({ model, level }) =>
      cellOf({ model: model!, level: level! }),
    ),
  );
  const current = new Set(expected.map(cellOf).filter((cell) => !outdated.has(cell)));
  return {
    remove: (record) => outdated.has(cellOf(record)),
    add: agreed.filter((record) => !current.has(cellOf(record))),
  };
}
