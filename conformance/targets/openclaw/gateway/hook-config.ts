import { listAt, objectAt, type JsonObject } from "../../../../src/json.js";
import type { Settings } from "./settings.js";

export const HOOK_TOKEN = "thinkcheck-fake-hook-token";

/** Opens the hooks' endpoint. Each mapping passes the payload's text on, and announces nothing afterwards. */
export function hookConfig({ config, usesHooks }: Settings): JsonObject {
  if (!usesHooks) return {};

  const mappings = listAt(config, ["hooks", "mappings"]).map((mapping) => ({
    agentId: "main",
    ...objectAt(mapping, []),
    name: "{{name}}",
    messageTemplate: "{{message}}",
    deliver: false,
  }));

  return { hooks: { enabled: true, token: HOOK_TOKEN, path: "/hooks", mappings } };
}
