import { findAgent } from "../models/agents.js";
import { resolveModelRef } from "../models/model-ref.js";
import { describeModel } from "../models/model.js";
import { isObject, listAt, valueAt, type JsonObject } from "../json.js";
import type { ProviderHooks } from "../providers/plugin.js";
import type { Provider } from "../providers/provider.js";
import type { Auth } from "../models/auth.js";
import { providerOf } from "../providers/registry.js";
import { specFor, type Spec } from "../spec/revisions.js";
import type { RuleId } from "../spec/rules.js";
import { perSetting, type Setting } from "../spec/settings.js";
import { defaultLayers, type Layer, type LayerSources } from "./layers.js";
import { policyOf } from "./policy.js";

interface Sender {
  id?: string;
  /** `webchat` is a gateway client; any other name is a messaging channel. */
  channel?: string;
  /** Whether the channel's allowlist has the sender. Default: true. */
  authorized?: boolean;
  /** A gateway client's `operator.*` scope. Default: `admin`. */
  scope?: "admin" | "write" | "read";
}

export interface ContextOptions {
  /** Default: the newest revision. */
  spec?: Spec;
  /** An OpenClaw config, with includes and variables already resolved. */
  config?: JsonObject;
  /** Default: the config's default agent. */
  agent?: string;
  /** `provider/model` or an alias. Default: the agent's primary model. */
  model?: string;
  auth?: Auth;
  sender?: Sender;
  /** The profile hooks of the model's provider plugin. */
  hooks?: ProviderHooks;
}

/** All that stays the same from one turn to the next. */
export interface Context extends LayerSources {
  provider: Provider;
  auth: Auth;
  sender: Sender;
  authorization: { granted: boolean; rule: RuleId };
  defaults: Record<Setting, Layer[]>;
}

function authorize(config: JsonObject, sender: Sender): Context["authorization"] {
  const allowFrom = valueAt(config, ["commands", "allowFrom"]);
  // With no id, the question is about what an allowed sender would get.
  if (!isObject(allowFrom) || sender.id === undefined) {
    return { granted: sender.authorized ?? true, rule: "directive.unauthorized" };
  }
  const allowed = listAt(allowFrom, [
    sender.channel && Object.hasOwn(allowFrom, sender.channel) ? sender.channel : "*",
  ]);
  return {
    granted: allowed.some((entry) => entry === "*" || String(entry) === sender.id),
    rule: "directive.allow-from",
  };
}

export function createContext(options: ContextOptions = {}): Context {
  const { spec = specFor(), config = {}, auth = "api-key", sender = {} } = options;
  const agent = findAgent(config, options.agent);
  const model = describeModel(config, agent, resolveModelRef(config, agent, spec, options.model), spec);
  const sources = { spec, config, agent, model, policy: policyOf(model, spec, options.hooks) };
  return {
    spec,
    config,
    agent,
    model,
    policy: sources.policy,
    provider: providerOf(model),
    auth,
    sender,
    authorization: authorize(config, sender),
    defaults: perSetting((setting) => defaultLayers(setting, sources)),
  };
}
