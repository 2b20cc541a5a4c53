import {
  indented,
  oneLine,
  page,
  wrapped,
  type Screen,
} from "../../conformance/reporters/terminal/layout.js";
import { clipped, counted, describeFields } from "../../conformance/reporters/wording.js";
import type { LoadedConfig } from "../../src/config/read-config.js";
import type { Fallback } from "../../src/explain/fallbacks.js";
import { furtherReasons, type ExplainedLayer } from "../../src/explain/layers.js";
import type { Explanation, Resolved, ResolvedTurn } from "../../src/explain/resolve.js";
import { sendsOf } from "../../src/releases/level-effects.js";
import { describeValue } from "../../src/describe-value.js";
import type { CheckedAnswer } from "../../src/releases/release-behaviour.js";
import type { Reason } from "../../src/resolver/resolution.js";
import type { Setting } from "../../src/spec/settings.js";
import { columns, labelled } from "./columns.js";
import { pageLines } from "./page-differences.js";
import { describeConfig, describeRelease, kindName } from "./title.js";

/** What the layers and the prompt show anyway. */
const OBVIOUS_READINGS: Reason["rule"][] = ["directive.stripped", "directive.inline-applies"];

const cited = ({ text, rule }: Pick<Reason, "text" | "rule">): string => `${clipped(text)}   [${rule}]`;

function layerRow({ won, name, value = "not read", path = "", file, line }: ExplainedLayer): string[] {
  return [`  ${won ? "▸" : " "} ${name}`, value, `${file}:${line}`, path];
}

/** The winner and what it beats. A layer that sets nothing is left out. */
function describeLayers(value: string, layers: ExplainedLayer[]): string {
  const winner = layers.find(({ won }) => won);
  if (!winner) return "not known: nothing sets it, so the model's default holds";

  const beaten = layers
    .filter((layer) => !layer.won && layer.value !== undefined && !layer.path)
    .map((layer) => `${layer.name}: ${layer.value}`);
  const level = winner.value === value ? value : `${winner.value} → ${value}`;

  return `${level}, from the ${winner.name}${beaten.length > 0 ? ` (over ${beaten.join("; ")})` : ""}`;
}

function settingBlock(
  setting: Setting,
  layers: ExplainedLayer[],
  turn: CheckedAnswer,
  screen: Screen,
): string[] {
  const { paint } = screen;
  const configured = layers.filter(({ path }) => path);
  const rows = columns(configured.map(layerRow), screen, 2).flatMap((lines, index) =>
    lines.map((line) => (configured[index]?.won ? paint.green(line) : line)),
  );
  const reasons = furtherReasons(setting, turn).flatMap((reason) => indented(cited(reason), screen));

  return [
    ...labelled(setting, [describeLayers(turn.settings[setting].value, layers)], screen),
    ...rows,
    ...reasons.map((line) => paint.yellow(line)),
  ];
}

/** The rules of the fields, where they and not a recording gave them. */
function rulesBehind({ request, basis }: CheckedAnswer): string {
  const decided = [...(request?.thinking ?? []), ...(request?.fast ?? []).filter(({ value }) => value)];
  const rules = basis === "recorded" ? [] : [...new Set(decided.map(({ rule }) => rule))];

  return rules.length > 0 ? `   [${rules.join(", ")}]` : "";
}

function requestBlock(turn: CheckedAnswer, screen: Screen): string[] {
  const { request } = turn;
  const differences = pageLines(turn.page, screen);
  if (!request) return [...labelled("sends", ["not known"], screen), ...differences];

  const fields = clipped(describeFields(sendsOf(request)));
  return [
    ...labelled("sends", [fields + rulesBehind(turn)], screen),
    ...differences,
    ...labelled(
      "to",
      [request.format === "claude-cli" ? "the Claude CLI" : oneLine(`POST ${request.url}`)],
      screen,
    ),
  ];
}

function replyBlock({ replies, page: differences, basis }: CheckedAnswer, screen: Screen): string[] {
  const otherwise =
    basis === "unknown" ? "not known; a level is stored if the model offers it" : "none that is known";

  return [
    ...labelled("reply", replies.length > 0 ? replies.map(cited) : [otherwise], screen),
    ...pageLines(differences, screen),
  ];
}

/** Only the turn that calls the model, or asks for a value, shows where the values come from. */
function outcomeBlock({ layers }: ResolvedTurn, turn: CheckedAnswer, screen: Screen): string[] {
  const { prompt, session, message, why } = turn;
  const isCall = prompt !== null;
  const isQuery = turn.form === "status" || turn.replies.some(({ rule }) => rule.endsWith(".query"));

  const settings = Object.entries(isCall || isQuery ? layers : {}).flatMap(([setting, explained]) =>
    settingBlock(setting as Setting, explained, turn, screen),
  );
  const stored = Object.entries(session).map(([key, value]) => `${key}=${value}`);
  const readings = why.filter(({ setting, rule }) => !setting && !OBVIOUS_READINGS.includes(rule));

  return [
    ...(isCall ? requestBlock(turn, screen) : replyBlock(turn, screen)),
    ...settings,
    ...labelled("reading", readings.map(cited), screen),
    ...labelled(
      "session",
      stored.length > 0 || !isCall ? [stored.join(", ") || "nothing is stored"] : [],
      screen,
    ),
    ...labelled("prompt", isCall && prompt !== message ? [JSON.stringify(clipped(prompt))] : [], screen),
  ];
}

function describeModelSource({ name, value, path, file, line }: ExplainedLayer): string {
  return oneLine(`${value}, from the ${name}${path ? ` (${file}:${line})` : ""}`);
}

function describeFallback(fallback: Fallback): string {
  if ("problem" in fallback) return `${fallback.model}: ${fallback.problem}`;
  const { model, thinking, remap, sends, assumed } = fallback;
  if (!sends) return `${model}: not known`;

  return `${model}: ${remap ? `${remap.from} → ` : ""}${thinking}, ${describeFields(sends)}${assumed ? " (assumed)" : ""}`;
}

function releaseBlock({ release }: ResolvedTurn, version: string, screen: Screen): string[] {
  if (!release) return [];
  const causes = release.deviations.map(({ reason, id }) => `${reason}   [${id}]`);
  const lines = [
    `OpenClaw ${version} does otherwise:`,
    ...release.differences.map(
      (item) => `${item.field}: ${clipped(item.release)}, not ${clipped(item.reference)}`,
    ),
    ...causes,
  ];
  return labelled("really", lines, screen).map((line) => screen.paint.yellow(line));
}

function againstBlock({ against: fields }: ResolvedTurn, target: string, screen: Screen): string[] {
  if (!fields) return [];
  const shown = (value: unknown): string => clipped(describeValue(value));
  const rows = fields.map(({ field, reference, target: seen, differs, notCompared }) => [
    `  ${differs ? "≠" : " "} ${field}`,
    notCompared && reference === undefined ? "not known" : shown(reference),
    notCompared && seen === undefined ? `not compared: ${notCompared}` : shown(seen),
  ]);
  const [head = [], ...body] = columns([["against", "this answer", target], ...rows], screen, 1);
  return [
    ...head.map((line) => screen.paint.bold(line)),
    ...body.flatMap((lines, index) =>
      lines.map((line) => (fields[index]?.differs ? screen.paint.red(line) : line)),
    ),
  ];
}

function verdict({ against, turns }: Resolved): string[] {
  const count = turns.flatMap((turn) => turn.against ?? []).filter(({ differs }) => differs).length;
  if (against === undefined) return [];
  return [oneLine(count === 0 ? `${against} agrees.` : `${against} differs in ${counted(count, "field")}.`)];
}

function turnBlocks(
  explained: ResolvedTurn,
  turn: CheckedAnswer,
  resolved: Resolved,
  screen: Screen,
): string[][] {
  const { release, against = "", turns, answersFor } = resolved;
  const heading = turns.length > 1 ? wrapped(`› ${oneLine(clipped(turn.message))}`, screen.width) : [];

  return [
    [
      ...heading.map((line) => screen.paint.cyan(line)),
      ...labelled(
        "model",
        explained.model !== resolved.model && turn.prompt !== null ? [oneLine(explained.model)] : [],
        screen,
      ),
      ...outcomeBlock(explained, turn, screen),
      ...labelled("note", explained.notes, screen),
      ...labelled("failover", explained.fallbacks.map(describeFallback), screen),
      ...(answersFor === "page" ? releaseBlock(explained, release, screen) : []),
    ],
    againstBlock(explained, against, screen),
  ];
}

export function renderExplanation(
  { resolved, turns }: Explanation,
  config: LoadedConfig,
  screen: Screen,
): string {
  const { model, agent, session, notes } = resolved;
  const title = [
    resolved.as && kindName(resolved.as),
    model,
    describeRelease(resolved, config),
    [...new Set(turns.flatMap(({ basis }) => basis ?? []))].join(", "),
    agent !== "main" && `agent ${agent}`,
    resolved.releaseFrom !== "config" && describeConfig(config),
    session?.key,
  ];

  return page([
    [
      ...wrapped(oneLine(title.filter(Boolean).join(" · ")), screen.width),
      ...labelled("note", notes, screen),
      ...labelled("model", resolved.modelSource ? [describeModelSource(resolved.modelSource)] : [], screen),
    ],
    ...resolved.turns.flatMap((explained, index) => turnBlocks(explained, turns[index]!, resolved, screen)),
    verdict(resolved),
  ]);
}
