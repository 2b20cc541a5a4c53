import { objectAt, stringAt, valueAt, type JsonObject, type Path } from "../json.js";
import { formatRef, indexBy, splitRef, type ModelRef } from "./catalog.js";
import { withCurrentGemini, type Normalizations } from "./normalize-id.js";

/** The `models` of the defaults or of one agent: an entry, with an alias and params, for each `provider/model`. */
export class ModelMap {
  readonly path: Path;
  readonly entries: JsonObject;
  /** The models that it has entries for. */
  readonly refs: ModelRef[];
  readonly refsWithId: (id: string) => ModelRef[];
  /** Each alias in lower case, with the key of its entry. Of two entries with one alias, the later wins. */
  readonly aliases = new Map<string, string>();

  readonly #keysFor: (ref: string) => string[];
  /** Each key as it is written, by the name that OpenClaw looks it up under. */
  readonly #writtenKeys = new Map<string, string>();

  constructor(config: JsonObject, owner: Path, normalizations: Normalizations) {
    this.path = [...owner, "models"];
    this.entries = objectAt(config, this.path);

    const keys = Object.keys(this.entries);
    this.#keysFor = indexBy(keys, (key) => key);
    this.refs = keys.flatMap((key) => (key.endsWith("/*") ? [] : (splitRef(key) ?? [])));
    this.refsWithId = indexBy(this.refs, ({ id }) => id);

    for (const key of keys) {
      const ref = splitRef(key);
      if (ref) this.#writtenKeys.set(formatRef(withCurrentGemini(ref, normalizations)), key);

      const alias = stringAt(this.entries, [key, "alias"])?.trim().toLowerCase();
      if (alias) this.aliases.set(alias, key);
    }
  }

  /** Whether it has an entry for the model, in any letter case. */
  has(ref: string): boolean {
    return this.#keysFor(ref).length > 0;
  }

  /** Whether it has an entry under exactly this key, and that entry has no alias. */
  hasUnaliased(key: string): boolean {
    return Object.hasOwn(this.entries, key) && valueAt(this.entries, [key, "alias"]) === undefined;
  }

  /**
   * Where the `params` of the model's entry are, or would be. The key must have the model's exact id, but need not
   * repeat a provider that the id begins with, as `openrouter/auto` does.
   */
  paramsPath(ref: string): Path {
    const short = ref.replace(/^([^/]+\/)\1/, "$1");

    return [...this.path, this.#writtenKeys.get(short) ?? this.#writtenKeys.get(ref) ?? ref, "params"];
  }
}
