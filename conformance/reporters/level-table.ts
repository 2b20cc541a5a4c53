import type { JsonObject } from "../../src/json.js";
import { THINKING_LEVELS } from "../../src/spec/levels.js";
import { isOpenError } from "../report/outcome.js";
import type { Mismatch } from "../comparison/expectation.js";
import type { Finding, Report } from "../report/report.js";
import { isAboutRequest } from "../report/payloads.js";
import { briefAmong, controlNames } from "./brief.js";

export interface Cell {
  fields: JsonObject;
  /** The payload in a word or two. */
  brief: string;
  /** Whether a mismatch or a finding is about this request. */
  mark?: "failed" | "known" | "warning";
  /** The gravest of those. */
  fault?: Mismatch | Finding;
}

/** What one target sent: a row per model, with a cell or a gap per level. */
export interface LevelTable {
  target: string;
  levels: string[];
  rows: {
    model: string;
    cells: (Cell | undefined)[];
    /** The names of the fields whose values its cells show. */
    names: string[];
  }[];
}

function marksOf({ cases, findings }: Report, target: string): Map<string, Pick<Cell, "mark" | "fault">> {
  const ofMismatches = cases
    .filter((result) => result.target === target)
    .flatMap((result) => result.mismatches.filter(isAboutRequest))
    .map((fault) => {
      const mark = fault.known ? "known" : "failed";
      return [`${fault.turn.model} ${fault.turn.askedLevel}`, { mark, fault }] as const;
    });
  const ofFindings = findings
    .filter((finding) => finding.severity !== "note" && (finding.target ?? target) === target)
    .map((fault) => {
      const mark = isOpenError(fault) ? "failed" : fault.waived === undefined ? "warning" : "known";
      return [`${fault.model} ${fault.level}`, { mark, fault }] as const;
    });

  // The last mark of a cell stays, so the gravest goes last.
  const gravity = ["known", "warning", "failed"];
  const marks = [...ofMismatches, ...ofFindings].sort(
    (a, b) => gravity.indexOf(a[1].mark) - gravity.indexOf(b[1].mark),
  );
  return new Map<string, Pick<Cell, "mark" | "fault">>(marks);
}

export function levelTables(report: Report): LevelTable[] {
  const used = new Set(report.payloads.map(({ level }) => level));
  const levels = [...new Set([...THINKING_LEVELS, ...used])].filter((level) => used.has(level));
  return [...Map.groupBy(report.payloads, ({ target }) => target)].map(([target, payloads]) => {
    const marks = marksOf(report, target);
    const rows = [...Map.groupBy(payloads, ({ model }) => model)].map(([model, sent]) => ({
      model,
      names: controlNames(sent.map(({ fields }) => fields)),
      cells: levels.map((level): Cell | undefined => {
        const fields = sent.find((payload) => payload.level === level)?.fields;
        const others = sent.map((payload) => payload.fields);
        return (
          fields && {
            fields,
            brief: briefAmong(fields, others),
            ...marks.get(`${model} ${level}`),
          }
        );
      }),
    }));
    return { target, levels, rows };
  });
}

const MARK_SIGNS = { failed: "✗", warning: "!", known: "~" } as const;

export const MARK_LEGEND = "✗ wrong, ! warning, ~ known or waived, – no thinking field";

export function cellText(cell: Cell | undefined): string {
  return cell ? `${cell.brief}${cell.mark ? ` ${MARK_SIGNS[cell.mark]}` : ""}` : "";
}
