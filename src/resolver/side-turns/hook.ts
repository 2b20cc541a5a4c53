import { GMAIL_SESSION } from "../../config/redact.js";
import { listAt, stringAt, type JsonObject, type Path } from "../../json.js";
import type { Context } from "../context.js";
import { ifAllowed, isolatedRunModels } from "./cron.js";
import { configuredLevel, configuredModel, givenModel, levelLayer, type Plan } from "./plan.js";

/** A request to `/hooks/PATH`. */
export interface HookRequest {
  /** Default: `agent`, which takes its model and level from the payload. Any other goes to a mapping. */
  path?: string;
  /** Without one, a template sets nothing. */
  payload?: JsonObject;
  /** Which of `hooks.mappings` takes it, where that is already known. */
  mapping?: number;
}

export const MAPPINGS: Path = ["hooks", "mappings"];
export const GMAIL: Path = ["hooks", "gmail"];
const PLACEHOLDER = /\{\{\s*(.*?)\s*\}\}/g;

export function isTemplate(text: string): boolean {
  return text.includes("{{");
}

/** A field that the payload lacks is empty. */
function fillTemplate(template: string, payload: JsonObject): string {
  return template.replace(PLACEHOLDER, (_placeholder, field: string) => {
    const keys = field.replace(/^payload\./, "").match(/[^.[\]]+/g) ?? [];
    return stringAt(payload, keys) ?? "";
  });
}

/** The path that a mapping is for. Undefined when it takes any. */
export function pathOfMapping(mapping: unknown): string | undefined {
  return stringAt(mapping, ["match", "path"])?.replace(/^\/+|\/+$/g, "") || undefined;
}

function findMapping(config: JsonObject, path: string, payload: JsonObject): number | undefined {
  const index = listAt(config, MAPPINGS).findIndex((mapping) => {
    const source = stringAt(mapping, ["match", "source"]);
    return (pathOfMapping(mapping) ?? path) === path && (source === undefined || source === payload.source);
  });

  return index < 0 ? undefined : index;
}

/** Whether the gateway runs an agent for a request to this path. */
export function takesHook(config: JsonObject, path: string, payload: JsonObject): boolean {
  if (path === "agent") return true;

  const mapping = findMapping(config, path, payload);
  return mapping === undefined
    ? path === "gmail"
    : stringAt(config, [...MAPPINGS, mapping, "action"]) !== "wake";
}

export function planHook(caller: Context, request: HookRequest): Plan {
  const { config, index } = caller;
  const { path = "agent", payload = {} } = request;
  const isDirect = path === "agent" && request.mapping === undefined;
  const mapping = isDirect ? undefined : (request.mapping ?? findMapping(config, path, payload));

  function read(key: string): [text: string | undefined, path?: Path] {
    if (isDirect) return [stringAt(payload, [key])];
    if (mapping === undefined) return [undefined];

    const keyPath = [...MAPPINGS, mapping, key];
    const template = stringAt(config, keyPath);
    if (template === undefined || (isTemplate(template) && !request.payload)) return [undefined];

    return [fillTemplate(template, payload) || undefined, keyPath];
  }

  const [agentId] = read("agentId");
  const context = { ...caller, agent: agentId ? index.findAgent(agentId) : caller.agent };
  const isGmail = isDirect
    ? false
    : path === "gmail" || Boolean(read("sessionKey")[0]?.startsWith(GMAIL_SESSION));
  const name = isDirect ? "hook's payload" : "hook's mapping";
  const rule = isDirect ? "hook.payload" : "hook.mapping";

  return {
    agent: context.agent,
    models: [
      givenModel(name, rule, ...read("model")),
      isGmail && ifAllowed(context, configuredModel(context, "model for Gmail", "hook.gmail", GMAIL)),
      ...isolatedRunModels(context, "hook.defaults"),
    ],
    layers: () => ({
      thinking: [
        levelLayer(context, name, rule, ...read("thinking")),
        isGmail && configuredLevel(context, "level for Gmail", "hook.gmail", [...GMAIL, "thinking"]),
      ],
    }),
  };
}
