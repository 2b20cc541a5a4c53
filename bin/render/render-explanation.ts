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
import { describeValue } from "../../src/releases/matcher.js";
import type { Reason } from "../../src/resolver/resolution.js";
import type { Turn } from "../../src/resolver/turn.js";
import type { Setting } from "../../src/spec/settings.js";
import { columns, labelled } from "./columns.js";
import { describeConfig } from "./title.js";

const cited = ({ text, rule }: Pick<Reason, "text" | "rule">): string => `${clipped(text)}   [${rule}]`;

function layerRow({ won, name, value, path, file, line }: ExplainedLayer): string[] {
  const row = [`  ${won ? "▸" : " "} ${name}`, value ?? (path ? "not read" : "–")];
  return path ? [...row, `${file}:${line}`, path] : row;
}

function settingBlock(setting: Setting, layers: ExplainedLayer[], turn: Turn, screen: Screen): string[] {
  const { paint } = screen;
  const rows = columns(layers.map(layerRow), screen, 2).flatMap((lines, index) => {
    const { won, value } = layers[index] ?? {};
    return lines.map((line) => (won ? paint.green(line) : value === undefined ? paint.dim(line) : line));
  });
  const reasons = furtherReasons(setting, turn).flatMap((reason) => indented(cited(reason), screen));
  return [
    ...labelled(setting, [turn.settings[setting].value], screen),
    ...rows,
    ...reasons.map((line) => paint.yellow(line)),
  ];
}

function outcomeBlock({ replies, prompt, session, request, message, why }: Turn, screen: Screen): string[] {
  const stored = Object.entries(session).map(([key, value]) => `${key}=${value}`);
  const fields = [...(request?.thinking ?? []), ...(request?.fast ?? [])].map(({ path, value, rule }) =>
    cited({ rule, text: value === undefined ? `${path} is not sent` : `${path} = ${JSON.stringify(value)}` }),
  );
  const start = request?.format === "claude-cli" ? "the Claude CLI is started" : `POST ${request?.url}`;
  return [
    ...labelled("reading", why.filter(({ setting }) => !setting).map(cited), screen),
    ...labelled("reply", replies.map(cited), screen),
    ...labelled(
      "session",
      stored.length > 0 || !request ? [stored.join(", ") || "nothing is stored"] : [],
      screen,
    ),
    ...labelled(
      "prompt",
      prompt === null || prompt === message ? [] : [JSON.stringify(clipped(prompt))],
      screen,
    ),
    ...labelled("request", request ? [oneLine(start), ...fields] : ["none: the model is not called"], screen),
  ];
}

function describeFallback(fallback: Fallback): string {
  if ("problem" in fallback) return `${fallback.model}: ${fallback.problem}`;
  const { model, thinking, remap, sends, assumed } = fallback;
  return `${model}: ${remap ? `${remap.from} → ` : ""}${thinking}, ${describeFields(sends)}${assumed ? " (assumed)" : ""}`;
}

function releaseBlock({ release }: ResolvedTurn, version: string, screen: Screen): string[] {
  if (!release) return [];
  const causes = release.deviations.map(({ reason, id }) => `${reason}   [${id}]`);
  const lines = [
    `OpenClaw ${version} does otherwise${causes.length > 0 ? "" : ", because of an earlier turn"}:`,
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
    shown(reference),
    notCompared ? `not compared: ${notCompared}` : shown(seen),
  ]);
  const [head = [], ...body] = columns([["against", "reference", target], ...rows], screen, 1);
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

function turnBlocks(explained: ResolvedTurn, turn: Turn, resolved: Resolved, screen: Screen): string[][] {
  const { release, against = "", turns } = resolved;
  const heading = wrapped(`› ${oneLine(clipped(turn.message))}`, screen.width);

  return [
    turns.length > 1 ? heading.map((line) => screen.paint.cyan(line)) : [],
    ...Object.entries(explained.layers).map(([setting, layers]) =>
      settingBlock(setting as Setting, layers, turn, screen),
    ),
    [
      ...outcomeBlock(turn, screen),
      ...labelled("note", explained.notes, screen),
      ...labelled("failover", explained.fallbacks.map(describeFallback), screen),
    ],
    releaseBlock(explained, release, screen),
    againstBlock(explained, against, screen),
  ];
}

export function renderExplanation(
  { resolved, turns }: Explanation,
  config: LoadedConfig,
  screen: Screen,
): string {
  const { model, agent, spec, session, notes } = resolved;
  const title = [
    model,
    `agent ${agent}`,
    `spec ${spec}`,
    describeConfig(config),
    ...(session ? [session.key] : []),
  ];

  return page([
    [...wrapped(oneLine(title.join(" · ")), screen.width), ...labelled("note", notes, screen)],
    ...resolved.turns.flatMap((explained, index) => turnBlocks(explained, turns[index]!, resolved, screen)),
    verdict(resolved),
  ]);
}
