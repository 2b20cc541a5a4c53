import { BASE_LEVELS, type ThinkingLevel } from "../../../../src/spec/levels.js";
import type { Spec } from "../../../../src/spec/revisions.js";
import { ABSENT, each, only, type FastMapping, type Row } from "../row.js";

const NEAREST = "openai.nearest-effort";

const TO_XHIGH: ThinkingLevel[] = [...BASE_LEVELS, "xhigh"];

const CAN_STOP: Row["rulings"] = { off: ["openai.off-none", "off"], minimal: [NEAREST, "low"] };
const CANNOT_STOP: Row["rulings"] = { off: ["openai.off-omitted", "nothing"] };
const FROM_LOW: Row["rulings"] = { ...CANNOT_STOP, minimal: [NEAREST, "low"] };
const FROM_MEDIUM: Row["rulings"] = { ...CANNOT_STOP, ...each(["minimal", "low"], NEAREST, "medium") };
const ONLY_HIGH: Row["rulings"] = { ...CANNOT_STOP, ...each(["minimal", "low", "medium"], NEAREST, "high") };

const PRIORITY: FastMapping = {
  rule: "fast.openai",
  on: { service_tier: "priority" },
  off: { service_tier: { oneOf: [ABSENT, null, "default", "auto"] } },
};

function row(
  id: string,
  levels: readonly ThinkingLevel[],
  rulings: Row["rulings"],
  rest?: Partial<Row>,
): Row {
  return { model: `openai/${id}`, levels, namedBy: "openai.effort", rulings, ...rest };
}

function gpt56Rows(spec: Spec): Row[] {
  const levels = [...TO_XHIGH, "max" as const, ...only(spec.has("openai.ultra"), "ultra")];
  const rulings: Row["rulings"] = { ...CAN_STOP, ultra: ["openai.ultra", "max"] };

  return [
    row("gpt-5.6-sol", levels, rulings, { fast: PRIORITY }),
    row("gpt-5.6-terra", levels, rulings),
    row("gpt-5.6-luna", levels, rulings),
  ];
}

function gpt6Rows(): Row[] {
  const enabled: ThinkingLevel[] = ["low", "medium", "high", "xhigh", "max", "ultra"];

  return [
    row("gpt-6-astra", enabled, { ultra: ["openai.astra", "max"] }, { fast: PRIORITY }),
    row(
      "gpt-6-sol",
      ["off", ...enabled],
      { ...CAN_STOP, ultra: ["openai.menu", "max"] },
      { servedBy: { since: "2026.9.6" } },
    ),
  ];
}

/** Whether the subscription route takes the effort `none` is not known, so `off` may send it or nothing. */
function codexRow(spec: Spec): Row {
  const provider = spec.revision === "2026.5" ? "openai-codex" : "openai";

  return row(
    "gpt-5.5",
    TO_XHIGH,
    { ...FROM_LOW, off: ["openai.off-omitted", "nothing", "off"] },
    {
      model: `${provider}/gpt-5.5`,
      auth: "oauth",
      fast: { ...PRIORITY, rule: "fast.codex", atEveryLevel: true },
    },
  );
}

export function openaiRows(spec: Spec): Row[] {
  const untilMay = { servedBy: { before: "2026.5.26" } };
  const untilJuly = { servedBy: { before: "2026.8" } };

  return [
    row("o3", BASE_LEVELS, FROM_LOW, untilJuly),
    // OpenAI refuses the effort `minimal` beside its web search.
    row("gpt-5", BASE_LEVELS, CANNOT_STOP, { ...untilMay, withWebSearch: { minimal: [NEAREST, "low"] } }),
    row("gpt-5-pro", BASE_LEVELS, ONLY_HIGH, untilMay),
    row("gpt-5.1", BASE_LEVELS, CAN_STOP, untilMay),
    row("gpt-5.2", TO_XHIGH, CAN_STOP, untilMay),
    row("gpt-5.3-codex", TO_XHIGH, FROM_LOW, untilJuly),
    row("gpt-5.4", TO_XHIGH, CAN_STOP, { fast: PRIORITY }),
    row("gpt-5.4-mini", TO_XHIGH, CAN_STOP),
    row("gpt-5.4-nano", TO_XHIGH, CAN_STOP),
    row("gpt-5.4-pro", TO_XHIGH, FROM_MEDIUM),
    row("gpt-5.5", TO_XHIGH, CAN_STOP, { fast: { ...PRIORITY, atEveryLevel: true } }),
    row("gpt-5.5-pro", TO_XHIGH, FROM_MEDIUM),
    ...only(spec.has("openai.max"), ...gpt56Rows(spec)),
    ...only(spec.has("openai.astra"), ...gpt6Rows()),
    codexRow(spec),
  ];
}
