import { listAt, objectAt, stringAt, valueAt, type JsonObject } from "../../src/json.js";

const SIDE_KEYS = ["subagents", "heartbeat", "compaction"];

/** Each object of a config whose `model` may be that of a sub-agent, cron job, hook, heartbeat or compaction. */
export function sideModelHolders(config: JsonObject = {}): unknown[] {
  const entries = Object.values(objectAt(config, ["agents", "entries"]));
  const agents = [valueAt(config, ["agents", "defaults"]), ...entries];

  return [
    ...agents.flatMap((agent) => SIDE_KEYS.map((key) => valueAt(agent, [key]))),
    ...entries,
    valueAt(config, ["hooks", "gmail"]),
    ...listAt(config, ["hooks", "mappings"]),
  ];
}

/** The model that an object names in full. An alias or a template stands for one that is named elsewhere. */
export function modelHeldBy(holder: unknown): string[] {
  const model = stringAt(holder, ["model"]) ?? stringAt(holder, ["model", "primary"]);

  return model?.includes("/") && !model.includes("{{") ? [model] : [];
}
