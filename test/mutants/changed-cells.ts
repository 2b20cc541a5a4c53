import { isDeepStrictEqual } from "node:util";
import { cellsOf, idOf, rowsOf, scenarioOf, type Cell } from "../../conformance/suites/table/cells.js";
import { only } from "../../conformance/suites/table/row.js";
import { tableChecks } from "../../conformance/suites/table/table-checks.js";
import { changing } from "../../conformance/suites/table/test-support.js";
import { objectAt, type JsonObject } from "../../src/json.js";
import { thinkingFieldsOf } from "../../src/providers/sent-fields.js";
import { createContext } from "../../src/resolver/context.js";
import { resolveTurn } from "../../src/resolver/turn.js";
import type { Spec } from "../../src/spec/revisions.js";

/** The body to send in place of a cell's own, or none. */
type Change = [name: string, body: JsonObject | undefined];

const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];

/** The changes that may pass, each with the reason. Every other change must fail its own cell. */
// prettier-ignore
const HARMLESS: [RegExp, string][] = [
  [/claude-(haiku|sonnet|opus)-4.*\/off(\/fast-on)?: no fields$/, "Claude 4 does not think unasked"],
  [/claude-(opus|sonnet|fable|mythos)-5\/(oauth\/)?(high|adaptive)(\/fast-.*)?: no fields$/, "it thinks at high unasked"],
  [/claude-opus-5-5\/medium: no fields$/, "it thinks at medium unasked"],
  [/claude-cli\/claude-opus-4-7\/(minimal: as low|low: as minimal)$/, "only a budget differs, and it takes none"],
  [/table\/deepseek\/.*\/(minimal|low|medium|high): no fields$/, "it thinks at high unasked"],
  [/gemini-2\.5-(pro|flash)\/adaptive: no fields$/, "it chooses its own budget unasked"],
  [/gemini-2\.5-flash-lite\/off: no fields$/, "it does not think unasked"],
  [/gemini-2\.5-pro\/off: as minimal$/, "that is the model's least"],
  [/gemini-2\.5-pro\/off: as adaptive$/, "it cannot stop, and chooses its own budget unasked too"],
  [/(glm-5\.1|kimi-k2.*)\/low: no fields$/, "it thinks unasked"],
  [/MiniMax-M3\/off: no fields$/, "the page leaves M3 to its own default"],
  [/custom\/(basic|graded)\/off: no fields$/, "nothing asks for thinking"],
];

/** Where `compat.minimal-as-low` is in force, it allows both `minimal` and `low`. */
const MINIMAL_AS_LOW =
  /qwen3-max\/minimal: a step up$|(custom\/basic|openrouter-format)\/minimal: a step down$/;

/** Until `openrouter.deepseek-none` is in force, `off` may send OpenRouter no effort. */
const OFF_OMITTED = /openrouter.*\/off: no fields$/;

function bodyOf(cell: Cell, spec: Spec): JsonObject {
  const { model, config, auth, stored = {} } = scenarioOf(cell);

  return resolveTurn(createContext({ spec, model, config, auth }), stored, "hello").request?.body ?? {};
}

function withEffortMoved(body: JsonObject, steps: number): JsonObject {
  const json = JSON.stringify(body).replace(/(?<=(?:effort|think|thinkingLevel)":")\w+/, (effort) => {
    const next = EFFORTS[EFFORTS.indexOf(effort.toLowerCase()) + steps] ?? effort;

    return effort === effort.toLowerCase() ? next : next.toUpperCase();
  });

  return JSON.parse(json) as JsonObject;
}

function withoutThinking(body: JsonObject): JsonObject {
  const copy = structuredClone(body);

  for (const path of Object.keys(thinkingFieldsOf(body))) {
    const [root = "", key = ""] = path.split(".");

    if (root === "flags" || root === "env") delete objectAt(copy, [root])[key];
    else delete copy[root];
  }

  return copy;
}

/** The requests of the row's other levels cover thinking off, thinking on, and the steps of a ladder of budgets. */
function changesTo(cell: Cell, spec: Spec): Change[] {
  const own = bodyOf(cell, spec);
  const candidates: [string, JsonObject][] = [
    ["unchanged", own],
    ["no fields", withoutThinking(own)],
    ["a step up", withEffortMoved(own, 1)],
    ["a step down", withEffortMoved(own, -1)],
    ...cell.row.levels.map((level): [string, JsonObject] => [
      `as ${level}`,
      bodyOf({ ...cell, level }, spec),
    ]),
  ];
  const fields = candidates.map(([, body]) => thinkingFieldsOf(body));
  const isFirst = (index: number): boolean =>
    fields.findIndex((other) => isDeepStrictEqual(other, fields[index])) === index;

  const changes: Change[] = [
    ...candidates.filter((_, index) => index > 0 && isFirst(index)),
    ["no request", undefined],
  ];
  const otherMode = cell.fast === undefined ? own : bodyOf({ ...cell, fast: !cell.fast }, spec);

  return isDeepStrictEqual(otherMode, own) ? changes : [...changes, ["the other fast mode", otherMode]];
}

/** Changes the request of each cell in turn, in every way, and runs that cell's check without `--strict`. */
export async function changeEachCell(
  spec: Spec,
): Promise<{ tried: number; harmless: number; survivors: string[] }> {
  const checks = new Map(tableChecks(spec).map((check) => [check.id, check]));
  const passed: string[] = [];
  let tried = 0;

  for (const cell of rowsOf(spec).flatMap(cellsOf)) {
    for (const [name, body] of changesTo(cell, spec)) {
      const target = changing(spec, scenarioOf(cell), body);
      const verdict = await checks.get(idOf(cell))?.run({ target, spec, deviations: [], strict: false });

      if (verdict?.status !== "failed") passed.push(`${idOf(cell)}: ${name}`);
      tried++;
    }
  }

  const allowed = [
    ...HARMLESS.map(([pattern]) => pattern),
    ...only(spec.has("compat.minimal-as-low"), MINIMAL_AS_LOW),
    ...only(!spec.has("openrouter.deepseek-none"), OFF_OMITTED),
  ];
  const survivors = passed.filter((change) => !allowed.some((pattern) => pattern.test(change)));
  return { tried, harmless: passed.length - survivors.length, survivors };
}
