import { objectAt, stringAt, type JsonObject, type Path } from "../json.js";
import { DEFAULTS, impliedAgent, listedAgents, normalizeAgentId, type Agent } from "./agents.js";
import { catalogRows, formatRef, indexBy, PROVIDERS, type ModelRef, type Row } from "./catalog.js";
import { ModelMap } from "./model-map.js";
import { normalizeRef, type Normalizations } from "./normalize-id.js";

/**
 * A config's agents, model entries and catalog rows, by name. Whoever asks about many agents or models builds one
 * and passes it on, which keeps the work linear. The config must not change meanwhile.
 */
export class ConfigIndex {
  /** The models that `models.providers` declares. */
  readonly rows: Row[];
  readonly rowsWithId: (id: string) => Row[];
  /** `agents.defaults.models`. */
  readonly sharedModels: ModelMap;

  readonly #agents = new Map<string, Agent>();
  readonly #ownModels = new Map<Agent, ModelMap>();
  readonly #rowsWithRef: (ref: string) => Row[];
  readonly #providerKeys: (name: string) => string[];

  readonly #derived = new Map<unknown, unknown>();

  /** Without `normalizations`, every id is taken as it is written. */
  constructor(
    readonly config: JsonObject,
    readonly normalizations: Normalizations = () => undefined,
  ) {
    this.rows = catalogRows(config).map((row) => ({ ...row, ...normalizeRef(row, normalizations) }));
    this.rowsWithId = indexBy(this.rows, ({ id }) => id);
    this.#rowsWithRef = indexBy(this.rows, formatRef);
    this.#providerKeys = indexBy(Object.keys(objectAt(config, PROVIDERS)), (key) => key);
    this.sharedModels = new ModelMap(config, DEFAULTS, normalizations);

    for (const agent of listedAgents(config)) this.#agents.getOrInsert(normalizeAgentId(agent.id), agent);
  }

  /** What a function makes of the whole config, worked out once. */
  derived<Value>(derive: (index: ConfigIndex) => Value): Value {
    return this.#derived.getOrInsertComputed(derive, () => derive(this)) as Value;
  }

  /** The named agent, else the default one. Where only bindings choose, it is the first binding's. */
  findAgent(id?: string): Agent {
    if (id !== undefined) return this.#agents.get(normalizeAgentId(id)) ?? { id };

    const [first = { id: "main" }] = this.#agents.values();
    const bound = stringAt(this.config, ["bindings", 0, "agentId"]) ?? "main";

    return impliedAgent(this.config) ?? this.#agents.get(normalizeAgentId(bound)) ?? first;
  }

  /** An agent's id as the roster has it. One that it lacks stands for the default agent. */
  rosterId(id: string | undefined): string {
    const agent = this.findAgent(id);

    return (agent.path ? agent : this.findAgent()).id;
  }

  /** The `models` of an agent's own entry. Undefined for an agent that has no entry. */
  ownModels(agent: Agent): ModelMap | undefined {
    const { path } = agent;
    if (!path) return undefined;

    return this.#ownModels.getOrInsertComputed(
      agent,
      () => new ModelMap(this.config, path, this.normalizations),
    );
  }

  /** The `models` maps that an agent sees, its own first. */
  modelMaps(agent: Agent): ModelMap[] {
    const own = this.ownModels(agent);

    return own ? [own, this.sharedModels] : [this.sharedModels];
  }

  findRow(ref: ModelRef): Row | undefined {
    return this.#rowsWithRef(formatRef(ref))[0];
  }

  /** Where the provider's settings are, or would be. */
  providerPath(provider: string): Path {
    return [...PROVIDERS, this.#providerKeys(provider)[0] ?? provider];
  }
}
