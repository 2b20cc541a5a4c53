import { listAt, objectAt, valueAt, type JsonObject } from "../../../src/json.js";
import { specFor } from "../../../src/spec/revisions.js";
import { answersOf, type Scenario } from "../../protocol/scenario.js";
import type { OpenClawTarget } from "../../targets/openclaw/index.js";
import { ConfigRefusedError, type Player } from "../../targets/target.js";
import { contextOf, type BySource } from "../catalog/model.js";
import { selectModels } from "../catalog/select-models.js";
import { entry, listing } from "../catalog/test-support.js";
import type { Inspection } from "../inspect/contract.js";
import type { Job } from "../job.js";
import { probeHook } from "../profile/probe.js";
import { Tally } from "../tally.js";
import { tryModels } from "./try-models.js";
import type { VendorContract } from "./vendor-contract.js";

/** What a plugin's payload hook can see. */
interface Call {
  model: string;
  /** From 1, in one session. */
  turn: number;
  afterTool: boolean;
  fast: boolean;
}

/** A plugin, as its host shows it. */
export interface FakePlugin {
  /** The request's fields at the level that got past the clamp. Nothing means no request. */
  send(level: string, call: Call): JsonObject | undefined;
  header?(level: string): string;
  menu?: string[];
  /** Where the picker shows less than `/think` takes. */
  picker?: string[];
  /** The levels that its hook declares, with the default `low`. */
  declares?: string[];
  shownDefault?: string;
  legacy?: Inspection["legacy"];
  provider?: string;
  ids?: string[];
  url?: string;
  row?: JsonObject;
  entries?: BySource;
  needsConfig?: boolean;
  /** The id of a model whose row the host does not take in a config. */
  refusedRow?: string;
  dropsReasoning?: boolean;
  contract?: VendorContract;
  release?: string;
}

export const BASE = ["off", "low", "medium", "high"];

export const effort = (level: string): JsonObject => ({ reasoning_effort: level === "off" ? "none" : level });

/** It has OpenClaw's clamp: `xhigh` and `max` become `high` unless the row's `thinkingLevelMap` has them. */
function playerOf(
  plugin: FakePlugin,
  { model, config }: Scenario,
  post: (request: Request) => unknown,
): Player {
  const { menu = BASE, picker = menu, provider = "acme", shownDefault } = plugin;
  const { url = "https://api.acme.example/v1/chat/completions" } = plugin;
  const rows = listAt(config, ["models", "providers", provider, "models"]);
  if (rows.some((each) => valueAt(each, ["id"]) === plugin.refusedRow))
    throw new ConfigRefusedError("Unrecognized key");
  const [row = plugin.row] = rows;
  const session = { thinkingLevel: "off", fastMode: false };
  let turn = 0;

  async function ask(history: JsonObject[]): Promise<boolean> {
    const { thinkingLevel: asked, fastMode: fast } = session;
    const level = /xhigh|max/.test(asked) && !valueAt(row, ["thinkingLevelMap", asked]) ? "high" : asked;
    const call = { model, turn, fast, afterTool: history.length > 0 };
    const fields = plugin.needsConfig && !config ? undefined : plugin.send(level, call);
    if (!fields) return false;

    const messages = [{ role: "system", content: `thinking=${level}` }, ...history];
    const body = JSON.stringify({ messages, tools: [], ...fields });
    await post(
      new Request(url, { method: "POST", body, headers: { "x-mode": plugin.header?.(level) ?? "" } }),
    );
    return true;
  }

  return {
    async step(step) {
      const thinkingLevels = picker.map((id) => ({ id, label: id }));
      if (!("send" in step))
        return { picker: { thinkingLevels, thinkingOptions: picker, thinkingDefault: shownDefault } };

      const [command, value = ""] = step.send.split(" ");
      if (command === "/think" && !value) return { replies: [`Options: default, ${menu.join(", ")}.`] };
      if (command === "/think") session.thinkingLevel = value;
      if (command === "/fast") session.fastMode = value === "on";
      if (command !== "hello") return { session: { ...session } };

      turn++;
      const [answer] = answersOf(step);
      const thought = plugin.dropsReasoning ? "" : (answer?.reasoning ?? "");
      const call = { role: "assistant", tool_calls: [{}], reasoning_content: thought };
      const isAnswered = (await ask([])) && (!answer?.tool || (await ask([call, { role: "tool" }])));
      return { session: { ...session }, replies: isAnswered ? [] : ["it broke"] };
    },
  };
}

/** Starts the request checks on a stand-in for a gateway. */
export function tryFake(
  plugin: FakePlugin,
  onProgress: Job["onProgress"] = () => {},
): { tally: Tally; done: Promise<void> } {
  const { provider, ids = ["model"], declares, contract, legacy = {} } = plugin;
  const spec = specFor({ release: plugin.release });
  const rows = ids.map((id) => ({ id, reasoning: true, ...objectAt(plugin.row, []) }));
  const profile = declares && { levels: declares.map((id) => ({ id })), defaultLevel: "low" };
  const models = selectModels(
    [listing(plugin.entries ?? { manifest: entry(...rows) }, provider)],
    ids,
    spec,
  ).map((model) => ({
    ...model,
    hasOwnDefault: false,
    inspection: { ...probeHook(() => profile, contextOf(model, spec)), hasHook: true, legacy },
  }));

  const host: Partial<OpenClawTarget> = {
    open: async (scenario, providerFetch) => playerOf(plugin, scenario, providerFetch),
    chooseOnSessions() {},
    async close() {},
  };
  const job = { target: "fake", spec, setup: { contracts: contract ? [contract] : [] } } as Job;
  const tally = new Tally(job.target, onProgress);

  tally.expect(models.map(({ ref }) => ref));
  return { tally, done: tryModels(host as OpenClawTarget, job, { models, config: {} }, tally) };
}
