import { configuredAuth, type Auth } from "../models/auth.js";
import type { ModelRef } from "../models/catalog.js";
import { ConfigIndex } from "../models/config-index.js";
import { resolveModelRef } from "../models/model-ref.js";
import { describeModel } from "../models/model.js";
import { isObject, listAt, valueAt, type JsonObject } from "../json.js";
import type { ProviderHooks } from "../providers/plugin.js";
import type { Provider } from "../providers/provider.js";
import { providerOf } from "../providers/registry.js";
import { specFor, type Spec } from "../spec/revisions.js";
import type { RuleId } from "../spec/rules.js";
import { perSetting, type Setting } from "../spec/settings.js";
import { defaultLayers, type Layer, type LayerSources } from "./layers.js";
import { policyOf } from "./policy.js";

export interface Sender {
  id?: string;
  /** `webchat` is a gateway client; any other name is a messaging channel. */
  channel?: string;
  /** The id of the group in which the sender writes. Default: a direct chat. */
  group?: string;
  /** Whether the channel's allowlist has the sender. Default: true. */
  authorized?: boolean;
  /** A gateway client's `operator.*` scope. Default: `admin`. */
  scope?: "admin" | "write" | "read";
}

export interface ContextOptions {
  /** Default: the newest revision. */
  spec?: Spec;
  /** An OpenClaw config, with includes and variables already resolved. For many contexts, index it once. */
  config?: JsonObject | ConfigIndex;
  /** Default: the config's default agent. */
  agent?: string;
  /** `provider/model` or an alias. Default: the agent's primary model. */
  model?: string | ModelRef;
  /** Default: the kind that the config's profiles have for the provider. */
  auth?: Auth;
  sender?: Sender;
  /** The profile hooks of the model's provider plugin. */
  hooks?: ProviderHooks;
}

/** All that stays the same from one turn to the next. */
export interface Context extends LayerSources {
  index: ConfigIndex;
  provider: Provider;
  auth: Auth;
  sender: Sender;
  authorization: { granted: boolean; rule: RuleId };
  defaults: Record<Setting, Layer[]>;
  /** Set for an answer about a release that writes a remapped level back to the session. */
  storesRemap?: boolean;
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
  const { spec = specFor(), config: given = {}, model: name, sender = {} } = options;
  const index = given instanceof ConfigIndex ? given : new ConfigIndex(given);
  const { config } = index;

  const agent = index.findAgent(options.agent);
  const ref = typeof name === "object" ? name : resolveModelRef(index, agent, spec, name);
  const model = describeModel(index, agent, ref, spec);
  const policy = policyOf(model, spec, options.hooks);

  return {
    spec,
    config,
    index,
    agent,
    model,
    policy,
    provider: providerOf(model),
    auth: options.auth ?? configuredAuth(config, model.provider),
    sender,
    authorization: authorize(config, sender),
    defaults: perSetting((setting) => defaultLayers(setting, { spec, config, agent, model, policy })),
  };
}
