import type { ThinkingLevel } from "../../../src/spec/levels.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { Scenario } from "../../protocol/scenario.js";
import type { Row } from "./row.js";
import { claudeRows } from "./rows/claude.js";
import { declaredRows } from "./rows/declared.js";
import { geminiRows } from "./rows/gemini.js";
import { hostedRows } from "./rows/hosted.js";
import { openaiRows } from "./rows/openai.js";

/** One model at one level. */
export interface Cell {
  row: Row;
  level: ThinkingLevel;
  /** Absent when fast mode is not set. */
  fast?: boolean;
}

/** Every row that has a fast mode offers it. */
const FAST_LEVEL = "high";

export function rowsOf(spec: Spec): Row[] {
  return [
    ...claudeRows(spec),
    ...openaiRows(spec),
    ...geminiRows(),
    ...hostedRows(spec),
    ...declaredRows(spec),
  ];
}

export function cellsOf(row: Row): Cell[] {
  const plain = row.levels.map((level): Cell => ({ row, level }));
  if (!row.fast) return plain;

  const fastLevels: readonly ThinkingLevel[] = row.fast.atEveryLevel ? row.levels : [FAST_LEVEL];
  return [
    ...plain,
    ...fastLevels.map((level) => ({ row, level, fast: true })),
    { row, level: FAST_LEVEL, fast: false },
  ];
}

export function idOf({ row, level, fast }: Cell): string {
  const mode = fast === undefined ? undefined : `fast-${fast ? "on" : "off"}`;

  return ["table", row.model, row.auth, level, mode].filter(Boolean).join("/");
}

/** One message in a session that has the cell's settings stored. */
export function scenarioOf({ row, level, fast }: Cell, takesConfig = true): Scenario {
  const { model, auth, declared } = row;

  return {
    model,
    ...(auth && { auth }),
    ...(declared && (takesConfig || declared.required) && { config: declared.config }),
    stored: { thinkingLevel: level, ...(fast !== undefined && { fastMode: fast }) },
    steps: [{ send: "hello" }],
  };
}
