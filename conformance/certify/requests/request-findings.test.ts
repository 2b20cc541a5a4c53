import { expect, it } from "vitest";
import { valueAt, type JsonObject } from "../../../src/json.js";
import { specFor } from "../../../src/spec/revisions.js";
import type { Target } from "../../targets/target.js";
import { selectModels } from "../catalog.js";
import { probeHook } from "../profile/probe.js";
import { liftClamp } from "./lift-clamp.js";
import { measure } from "./measure.js";
import { requestFindings } from "./request-findings.js";

interface Case {
  /** The request's fields at the level that got past the clamp. Nothing means no request. */
  send(level: string, turn: number): JsonObject | undefined;
  header?(level: string): string;
  menu?: string[];
  declares?: string[];
  /** The hook declares the default `low`. */
  shownDefault?: string;
  legacy?: object;
  ref?: string;
  url?: string;
  row?: JsonObject;
  needsConfig?: boolean;
}

const BASE = ["off", "low", "medium", "high"];
const TOP = [...BASE, "xhigh", "max"];
const effort = (level: string) => ({ reasoning_effort: level === "off" ? "none" : level });
const mapping = (map: Record<string, string>) => (level: string) => effort(map[level] ?? level);

/** A host with OpenClaw's clamp: `xhigh` and `max` become `high` unless the row's `thinkingLevelMap` has them. */
function hostOf(plugin: Case, provider: string): Target {
  const { menu = BASE, url = "https://api.acme.example/v1/chat/completions" } = plugin;
  const picker = {
    thinkingLevels: menu.map((id) => ({ id, label: id })),
    thinkingOptions: menu,
    thinkingDefault: plugin.shownDefault,
  };
  return {
    async open({ config }, providerFetch) {
      const row = valueAt(config, ["models", "providers", provider, "models", 0]) ?? plugin.row;
      let turns = 0;
      let thinkingLevel = menu[0]!;
      return {
        async step(step) {
          if (!("send" in step)) return { picker };
          if (step.send.startsWith("/think "))
            return { session: { thinkingLevel: (thinkingLevel = step.send.slice(7)) } };
          const isClamped =
            /xhigh|max/.test(thinkingLevel) && !valueAt(row, ["thinkingLevelMap", thinkingLevel]);
          const level = isClamped ? "high" : thinkingLevel;
          const fields = plugin.needsConfig && !config ? undefined : plugin.send(level, ++turns);
          if (!fields) return { replies: ["it broke"] };
          const body = JSON.stringify({
            messages: [{ role: "system", content: `thinking=${level}` }],
            ...fields,
          });
          await providerFetch(
            new Request(url, { method: "POST", body, headers: { "x-mode": plugin.header?.(level) ?? "" } }),
          );
          return {};
        },
      };
    },
  } as Target;
}

async function found(plugin: Case) {
  const [provider = "", id = ""] = (plugin.ref ?? "acme/model").split("/");
  const [model] = selectModels(
    new Map([[provider, { models: [{ id, reasoning: true, ...plugin.row }] }]]),
    [],
  );
  const profile = plugin.declares && {
    levels: plugin.declares.map((level) => ({ id: level })),
    defaultLevel: "low",
  };
  const context = { provider, modelId: id, reasoning: true, ...plugin.row };
  const inspection = { ...probeHook(() => profile, context), legacy: plugin.legacy ?? {} };
  const host = hostOf(plugin, provider);
  const measurement = await measure(host, model!, specFor());
  const unclamped = await liftClamp(host, model!, measurement.sendings, specFor());
  const findings = requestFindings({
    ...measurement,
    unclamped,
    model: { ...model!, inspection },
    spec: specFor(),
  });
  return findings.map(({ severity, check, level }) => [severity, check, level].join(" ").trim());
}

let calls = 0;
const MAPPED = { thinkingLevelMap: { xhigh: "xhigh", max: "max" } };
const deepseek = (map: Record<string, string>): Case => ({
  ref: "deepseek/deepseek-v4-pro",
  menu: ["off", "minimal", "low", "medium", "high", "xhigh", "max"],
  row: MAPPED,
  send: (level) =>
    level === "off"
      ? { thinking: { type: "disabled" } }
      : { thinking: { type: "enabled" }, reasoning_effort: map[level] ?? "high" },
});
const DEEPSEEK = deepseek({ xhigh: "max", max: "max" });

// prettier-ignore
const CASES: [string, Case, string[]][] = [
  ["a sound graded model", { send: effort, menu: TOP, declares: TOP, row: MAPPED }, []],
  ["a sound binary model", { send: (level) => ({ enable_thinking: level !== "off" }), menu: ["off", "low"] }, []],
  ["a model with one level", { send: () => ({}), menu: ["off"] }, []],
  ["a level in a field of the plugin's own", { send: (level) => ({ acme: { depth: level } }) }, []],
  ["a level in a header", { send: () => ({}), header: (level) => level }, []],
  ["a switch by model id", { send: (level) => ({ model: level === "off" ? "chat" : "reasoner" }), menu: ["off", "low"] }, []],
  ["folding that the specification asks for", DEEPSEEK, []],
  ["a level that the row adds or removes", { send: effort, menu: ["low", "xhigh"], declares: ["off", "low"], row: { thinkingLevelMap: { off: null, xhigh: "xhigh" } } }, []],
  ["legacy hooks that the host honours", { send: effort, legacy: { supportsXHighThinking: { value: true } }, menu: TOP, row: MAPPED }, []],

  ["an ignored level", { send: () => effort("high") }, ["error request.varies"]],
  ["an ignored level beside a request id", { send: () => ({ request_id: ++calls }), header: () => `${calls}` }, ["error request.varies"]],
  ["an ignored level beside a field of later turns", { send: (_level, turn) => (turn > 1 ? { previous_response_id: "r" } : {}) }, ["error request.varies"]],
  ["clamped levels", { send: effort, menu: TOP }, ["error request.clamp xhigh", "error request.clamp max"]],
  ["a clamp that leaves one payload", { send: effort, menu: ["high", "max"] }, ["error request.clamp max"]],
  ["a top level folded by the plugin", { send: mapping({ max: "high" }), menu: [...BASE, "max"] }, ["warning request.folded"]],
  ["Ollama's max as high", { ref: "ollama-cloud/deepseek-v4-pro", url: "https://ollama.com/api/chat", menu: [...BASE, "max"], row: MAPPED, send: (level) => ({ think: level !== "off" && level.replace("max", "high") }) }, ["warning request.folded"]],
  ["folded lower levels", { send: mapping({ low: "medium" }) }, ["note request.folded"]],
  ["a switch behind a graded menu", { send: (level) => ({ enable_thinking: level !== "off" }) }, ["warning request.folded"]],
  ["reasoning that is only hidden at off", { send: (level) => ({ reasoning: { exclude: level === "off" } }), menu: ["off", "low"] }, ["error request.varies"]],
  ["swapped efforts", { send: mapping({ medium: "high", high: "medium" }) }, ["error request.order high"]],
  ["a shrinking budget", { send: (level) => ({ thinking_budget: { off: 0, low: 4096, medium: 1024, high: 8192 }[level] }) }, ["error request.order medium"]],
  ["an inverted switch", { send: (level) => ({ enable_thinking: level === "off" }), menu: ["off", "low"] }, ["error request.order off", "warning request.off off"]],
  ["off as a high effort", { send: mapping({ off: "high" }) }, ["error request.order off", "warning request.off off"]],
  ["off as the lowest effort", { send: mapping({ off: "low" }) }, ["warning request.off off"]],
  ["off omitted", { send: (level) => (level === "off" ? {} : effort(level)) }, ["note request.off off"]],
  ["a value that the vendor refuses", { send: mapping({ low: "lite" }), url: "https://openrouter.ai/api/v1/chat/completions" }, ["error request.accepted low"]],
  ["a value that the format lacks", { send: mapping({ low: "lite" }) }, ["warning request.accepted low"]],
  ["a field against the specification", deepseek({ xhigh: "high", max: "max" }), ["error request.spec xhigh", "warning request.folded"]],
  ["a menu against the specification", { ...DEEPSEEK, menu: DEEPSEEK.menu!.slice(0, -1) }, ["error request.spec max"]],
  ["a level that fails", { send: (level) => (level === "high" ? undefined : effort(level)) }, ["error request.sent"]],
  ["a format that no mock speaks", { send: effort, url: "https://api.acme.example/generate" }, ["warning request.sent"]],
  ["a model that needs a config", { send: effort, needsConfig: true }, ["note request.declared"]],
  ["a default that the host does not show", { send: effort, declares: BASE, shownDefault: "high" }, ["error profile.menu"]],
  ["a menu that the host does not show", { send: effort, declares: ["off", "low"] }, ["error profile.menu"]],
  ["a profile for a row that does not reason", { send: () => ({}), menu: ["off"], declares: BASE, row: { reasoning: false } }, ["warning profile.menu"]],
  ["legacy hooks that the host ignores", { send: effort, legacy: { isBinaryThinking: { value: true } } }, ["error profile.legacy"]],
];

it.each(CASES)("judges %s", async (_name, plugin, findings) => {
  expect(await found(plugin)).toEqual(findings);
});
