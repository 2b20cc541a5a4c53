import { BASE_LEVELS, type ThinkingLevel } from "../../../../src/spec/levels.js";
import type { Spec } from "../../../../src/spec/revisions.js";
import { each, only, type Row } from "../row.js";
import { CLAUDE_BUDGETS } from "./claude.js";

const BINARY: ThinkingLevel[] = ["off", "low"];

function deepSeekRows(): Row[] {
  return ["pro", "flash"].map((name) => ({
    model: `deepseek/deepseek-v4-${name}`,
    levels: [...BASE_LEVELS, "xhigh", "max"],
    rulings: {
      ...each(["minimal", "low", "medium", "high"], "deepseek.high", "high"),
      ...each(["xhigh", "max"], "deepseek.max", "max"),
    },
  }));
}

function minimaxRows(spec: Spec): Row[] {
  const m2: Row = {
    model: "minimax/MiniMax-M2.7",
    levels: BASE_LEVELS,
    budgets: { rule: "minimax.levels", tokens: CLAUDE_BUDGETS },
    fast: {
      rule: "fast.minimax",
      on: { model: "MiniMax-M2.7-highspeed" },
      off: { model: "MiniMax-M2.7" },
      atEveryLevel: true,
    },
  };
  const m3: Row = {
    model: "minimax/MiniMax-M3",
    levels: ["off", "adaptive"],
    rulings: { off: ["minimax.levels", "nothing", "off"] },
  };

  return [m2, ...only(spec.has("minimax.m3"), m3)];
}

function zaiRows(spec: Spec): Row[] {
  const glm52: Row = {
    model: "zai/glm-5.2",
    levels: ["off", "low", "high", "max"],
    namedBy: "zai.glm-5-2",
    rulings: { low: ["zai.glm-5-2", "high"] },
  };
  const glm53: Row = { model: "zai/glm-5.3", levels: ["low", "high", "max"], namedBy: "zai.glm-5-3" };

  return [
    { model: "zai/glm-5.1", levels: BINARY },
    ...only(spec.has("zai.glm-5-2"), glm52),
    ...only(spec.has("zai.glm-5-3"), glm53),
  ];
}

function kimiRows(spec: Spec): Row[] {
  const switched = (id: string): Row => ({
    model: `moonshot/${id}`,
    levels: BINARY,
    rulings: { off: ["moonshot.switch", "off"], low: ["moonshot.switch", "on"] },
  });
  const k27: Row = {
    model: "moonshot/kimi-k2.7-code",
    levels: ["low"],
    rulings: { low: ["moonshot.k2-7-code", "nothing"] },
  };
  const k3: Row = { model: "moonshot/kimi-k3", levels: ["max"], namedBy: "moonshot.k3" };
  const coding = (id: string): Row => ({
    model: `kimi/${id}`,
    levels: [...BASE_LEVELS, "adaptive", "xhigh", "max"],
    rulings: {
      ...each(["minimal", "low"], "kimi.k3", "low"),
      ...each(["medium", "adaptive", "high"], "kimi.k3", "high"),
      ...each(["xhigh", "max"], "kimi.k3", "max"),
    },
  });

  return [
    switched("kimi-k2-thinking"),
    switched("kimi-k2.6"),
    ...only(spec.has("moonshot.k2-7-code"), k27),
    ...only(spec.has("moonshot.k3"), k3),
    ...only(spec.has("kimi.k3"), coding("k3"), coding("k3-256k")),
  ];
}

/** DeepSeek, MiniMax, Z.AI and Moonshot, each on its own API. */
export function hostedRows(spec: Spec): Row[] {
  return [...deepSeekRows(), ...minimaxRows(spec), ...zaiRows(spec), ...kimiRows(spec)];
}
