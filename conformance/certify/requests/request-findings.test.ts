import { expect, it } from "vitest";
import { entry, ROUTE } from "../catalog/test-support.js";
import { BASE, effort, tryFake, type FakePlugin } from "./test-support.js";

const TOP = [...BASE, "xhigh", "max"];
const mapping = (map: Record<string, string>) => (level: string) => effort(map[level] ?? level);

async function findingsOn(plugin: FakePlugin) {
  const { tally, done } = tryFake(plugin);
  await done;
  return tally.results().findings;
}

async function found(plugin: FakePlugin) {
  return (await findingsOn(plugin)).map(({ severity, check, level }) =>
    [severity, check, level].join(" ").trim(),
  );
}

/** A hook that writes into one object for all requests, and so never takes a field away. */
function keeping(fieldsFor: FakePlugin["send"]): FakePlugin["send"] {
  const shared = {};
  return (level, call) => ({ ...Object.assign(shared, fieldsFor(level, call)) });
}

const listing = (...supportedReasoningEfforts: string[]) => ({ compat: { supportedReasoningEfforts } });
const withTier: FakePlugin["send"] = (level, { fast }) => ({
  ...effort(level),
  ...(fast && { service_tier: "priority" }),
});
const byDepth: FakePlugin["send"] = (level) => ({ depth: BASE.indexOf(level) });

let calls = 0;
const MAPPED = { thinkingLevelMap: { xhigh: "xhigh", max: "max" } };
const deepseek = (map: Record<string, string>): FakePlugin => ({
  provider: "deepseek",
  ids: ["deepseek-v4-pro"],
  menu: ["off", "minimal", "low", "medium", "high", "xhigh", "max"],
  row: MAPPED,
  send: (level) =>
    level === "off"
      ? { thinking: { type: "disabled" } }
      : { thinking: { type: "enabled" }, reasoning_effort: map[level] ?? "high" },
});
const DEEPSEEK = deepseek({ xhigh: "max", max: "max" });

// prettier-ignore
const CASES: [string, FakePlugin, string[]][] = [
  ["a sound graded model", { send: effort, menu: TOP, declares: TOP, row: MAPPED }, []],
  ["a sound binary model", { send: (level) => ({ enable_thinking: level !== "off" }), menu: ["off", "low"] }, []],
  ["a model with one level", { send: () => ({}), menu: ["off"], row: { reasoning: false } }, []],
  ["a level in a field of the plugin's own", { send: (level) => ({ acme: { depth: level } }) }, []],
  ["a level in a header", { send: () => ({}), header: (level) => level }, []],
  ["a switch by model id", { send: (level) => ({ model: level === "off" ? "chat" : "reasoner" }), menu: ["off", "low"] }, []],
  ["folding that the specification asks for", DEEPSEEK, []],
  ["a level that the row adds or removes", { send: effort, menu: ["low", "xhigh"], declares: ["off", "low"], row: { thinkingLevelMap: { off: null, xhigh: "xhigh" } } }, []],
  ["legacy hooks that the host honours", { send: effort, legacy: { supportsXHighThinking: { value: true } }, menu: TOP, row: MAPPED }, []],

  ["an ignored level", { send: () => effort("high") }, ["error request.varies"]],
  ["an ignored level beside a request id", { send: () => ({ request_id: ++calls }), header: () => `${calls}` }, ["error request.varies"]],
  ["an ignored level beside a field of later turns", { send: (_level, { turn }) => (turn > 1 ? { previous_response_id: "r" } : {}) }, ["error request.varies"]],
  ["clamped levels", { send: effort, menu: TOP }, ["error request.clamp xhigh", "error request.clamp max"]],
  ["a clamp that leaves one payload", { send: effort, menu: ["high", "max"] }, ["error request.clamp max"]],
  ["a top level folded by the plugin", { send: mapping({ max: "high" }), menu: [...BASE, "max"] }, ["warning request.folded"]],
  ["Ollama's max as high", { provider: "ollama-cloud", ids: ["deepseek-v4-pro"], entries: { manifest: { baseUrl: "https://ollama.com", api: "ollama", models: [{ id: "deepseek-v4-pro", reasoning: true, ...MAPPED }] } }, url: "https://ollama.com/api/chat", menu: [...BASE, "max"], row: MAPPED, send: (level) => ({ think: level !== "off" && level.replace("max", "high") }) }, ["warning request.folded"]],
  ["folded lower levels", { send: mapping({ low: "medium" }) }, ["note request.folded"]],
  ["a switch behind a graded menu", { send: (level) => ({ enable_thinking: level !== "off" }) }, ["warning request.folded"]],
  ["reasoning that is only hidden at off", { send: (level) => ({ reasoning: { exclude: level === "off" } }), menu: ["off", "low"] }, ["error request.varies"]],
  ["swapped efforts", { send: mapping({ medium: "high", high: "medium" }) }, ["error request.order high"]],
  ["a shrinking budget", { send: (level) => ({ thinking_budget: { off: 0, low: 4096, medium: 1024, high: 8192 }[level] }) }, ["error request.order medium"]],
  ["an inverted switch", { send: (level) => ({ enable_thinking: level === "off" }), menu: ["off", "low"] }, ["error request.order off"]],
  ["off as a high effort", { send: mapping({ off: "high" }) }, ["error request.order off"]],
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
  ["legacy hooks that the host ignores", { send: effort, legacy: { isBinaryThinking: { value: true } } }, ["error profile.legacy"]],
  ["a row that reasons and offers only off", { send: () => ({}), menu: ["off"] }, ["warning profile.reasoning"]],
  ["a level that only an older host's picker lacks", { release: "2026.7.1-beta.2", send: effort, picker: BASE, menu: [...BASE, "xhigh"], declares: [...BASE, "xhigh"] }, ["error request.clamp xhigh"]],

  ["a model with no route", { send: effort, needsConfig: true, entries: {} }, ["warning request.route"]],
  ["a URL that lacks its variable", { send: effort, entries: { catalog: { ...entry({ id: "model" }), baseUrl: "/api/v2" } } }, ["warning request.route"]],
  ["a named model on the provider's one route", { send: effort, needsConfig: true, entries: { catalog: ROUTE } }, ["note request.declared"]],

  ["off that keeps the last effort", { send: keeping((level) => (level === "off" ? {} : effort(level))) }, ["note request.off off", "error request.sticky off"]],
  ["off that loses its field as the conversation goes on", { send: (level, { turn }) => (level === "off" && turn > 2 ? {} : effort(level)) }, ["warning request.sticky off"]],
  ["a level that is lost after a tool call", { send: (level, { afterTool }) => (afterTool ? {} : effort(level)) }, ["error request.tool-loop high"]],
  ["a failure after a tool call", { send: (level, { afterTool }) => (afterTool ? undefined : effort(level)) }, ["error request.sent"]],
  ["a sound fast mode", { send: withTier }, []],
  ["a fast mode that stays on", { send: keeping(withTier) }, ["error request.fast"]],
  ["a fast mode that lowers the level", { send: (level, { fast }) => effort(fast ? "low" : level) }, ["warning request.fast high"]],
  ["a fast tier that the vendor refuses", { send: (level, { fast }) => ({ ...effort(level), ...(fast && { service_tier: "turbo" }) }), url: "https://api.openai.com/v1/chat/completions" }, ["error request.accepted high"]],
  ["dropped reasoning that no one asks for", { send: effort, dropsReasoning: true }, []],
  ["dropped reasoning that the row asks for", { send: effort, dropsReasoning: true, row: { compat: { requiresReasoningContentOnAssistantMessages: true } } }, ["warning request.replay high"]],

  ["a misspelt field", { send: (level) => ({ reasoning_efort: level }) }, ["error request.field"]],
  ["a misspelt field beside a right one", { send: (level) => ({ ...effort(level), thinking: { budgetTokens: 9 } }) }, ["error request.field"]],
  ["a vendor's field of a like name", { send: (level) => ({ ...effort(level), reasoning_format: "parsed" }) }, []],
  ["an effort that the row rules out", { send: effort, row: listing("none", "low", "high") }, ["error request.listed medium"]],
  ["a listed effort that is sent as another", { send: mapping({ low: "medium" }), row: listing("none", "low", "medium", "high") }, ["error request.named low", "note request.folded"]],
  ["a fold that the row states", { send: mapping({ low: "medium" }), row: { ...listing("none", "low", "medium", "high"), thinkingLevelMap: { low: "medium" } } }, ["note request.folded"]],
  ["a level that turns thinking off", { send: mapping({ low: "none" }) }, ["warning request.enabled low"]],
  ["levels that differ only in an unrelated header", { send: () => ({}), header: (level) => (level === "off" ? "" : "interleaved-thinking") }, ["error request.varies"]],
  ["levels that differ only in max_tokens", { send: (level) => ({ max_tokens: BASE.indexOf(level) }) }, ["error request.varies"]],
  ["levels that differ only in an unknown field", { send: byDepth }, ["warning request.varies"]],

  ["a field that the contract names", { send: byDepth, contract: { off: { depth: 0 }, on: { depth: { above: 0 } } } }, []],
  ["a like name that the contract vouches for", { send: (level) => ({ reasoningEffort: level }), contract: { off: { reasoningEffort: "off" } } }, []],
  ["a value outside the contract", { send: effort, contract: { accepts: { reasoning_effort: { oneOf: ["none", "low", "high"] } } } }, ["error request.contract medium"]],
  ["an off that the contract needs", { send: (level) => (level === "off" ? {} : effort(level)), contract: { off: { reasoning_effort: "none" } } }, ["error request.contract off"]],
  ["a fast mode that the contract needs", { send: effort, contract: { fast: { service_tier: "priority" } } }, ["error request.contract high"]],
  ["reasoning that is replayed as the contract needs", { send: effort, contract: { replaysReasoning: true } }, []],
  ["dropped reasoning that the contract needs", { send: effort, dropsReasoning: true, contract: { replaysReasoning: true } }, ["error request.replay high"]],
  ["an object that the contract forbids", { ...DEEPSEEK, contract: { off: { thinking: { absent: true } } } }, ["error request.contract off"]],
  ["an object that the contract needs", { ...DEEPSEEK, contract: { on: { thinking: { type: "enabled" } } } }, []],
  ["a level inside an object that the contract names", { send: (level, call) => ({ acme: byDepth(level, call) }), contract: { on: { acme: { absent: false } } } }, []],
  ["a display field outside the contract", { send: (level) => ({ ...effort(level), reasoning: { summary: level === "low" ? "detailed" : "auto" } }), contract: { accepts: { "reasoning.summary": "auto" } } }, ["error request.contract low"]],
  ["a header outside the contract", { send: () => ({}), header: (level) => level, contract: { accepts: { "headers.X-Mode": { not: "low" } } } }, ["error request.contract low"]],
  ["a URL and a message that the contract needs", { send: effort, contract: { on: { url: { contains: "/v1/" }, "messages.0.role": "system" } } }, []],
  ["a clause about a field that is never sent", { send: effort, contract: { accepts: { effort: "low" } } }, ["warning request.contract"]],
  ["a clause about a level that is not offered", { send: effort, menu: ["low", "high"], contract: { off: { reasoning_effort: "none" } } }, ["warning request.contract"]],
  ["a clause about replay with no tool to call", { send: (level) => ({ ...effort(level), tools: undefined }), contract: { replaysReasoning: true } }, ["warning request.contract"]],
  ["a contract about other models", { send: effort, contract: { models: ["other"], off: { depth: 0 } } }, []],
];

it.each(CASES)("judges %s", async (_name, plugin, findings) => {
  expect(await found(plugin)).toEqual(findings);
});

it("blames off, and no other level, when off sends high", async () => {
  const [{ message, fix }] = await findingsOn({ send: mapping({ off: "high" }) });
  expect(message).toContain("off asks for more reasoning than low");
  expect(fix).toMatch(/^At off, send/);
});
