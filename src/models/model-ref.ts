import { InputError } from "../errors.js";
import { listAt, stringAt, valueAt, type JsonObject, type Path } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import { DEFAULTS, type Agent } from "./agents.js";
import { aliasTarget, scopedAliasTarget } from "./aliases.js";
import { builtInsOf } from "./built-in-models.js";
import { formatRef, splitRef, type ModelRef } from "./catalog.js";
import type { ConfigIndex } from "./config-index.js";
import { normalizeRef } from "./normalize-id.js";

const DEFAULT_PROVIDER = "openai";

/** A model as the config names it. */
export interface ModelName {
  text: string;
  /** Absent when the config names no model, so that OpenClaw chooses. */
  path?: Path;
}

export interface ReadRef extends ModelRef {
  /** `assumed`: nothing says which provider is meant, so it is the default one. */
  by: "ref" | "alias" | "inference" | "assumed";
}

/** An `@` after the last slash starts an auth profile, unless a date or a quantisation follows it. */
function withoutProfile(text: string): string {
  if (!text.includes("@")) return text;
  const start = text.lastIndexOf("/") + 1;
  const [name = "", ...suffixes] = text.slice(start).split("@");
  const profile = suffixes.findIndex((suffix) => !/^(?:\d{8}|i?q\d\w*|\d+bit)$/i.test(suffix));
  return name && profile >= 0 ? text.slice(0, start) + [name, ...suffixes.slice(0, profile)].join("@") : text;
}

/** The one configured provider that has a model with this id. The agent's own entries are asked first. */
function inferProvider(index: ConfigIndex, agent: Agent, id: string): ModelRef | undefined {
  let matches = index.ownModels(agent)?.refsWithId(id) ?? [];
  if (matches.length === 0) matches = [...index.sharedModels.refsWithId(id), ...index.rowsWithId(id)];
  if (matches.some((match) => match.id === id)) matches = matches.filter((match) => match.id === id);
  return new Set(matches.map(({ provider }) => provider)).size === 1 ? matches[0] : undefined;
}

/** Reads `provider/model`, an alias or a bare id. Undefined when the text is none of them. */
export function readModelRef(
  index: ConfigIndex,
  agent: Agent,
  spec: Spec,
  text: string,
): ReadRef | undefined {
  const name = withoutProfile(text.trim());
  const written = splitRef(name);
  const target =
    written && index.findRow(written)
      ? undefined
      : (aliasTarget(index, agent, spec, name) ??
        (written && scopedAliasTarget(index, agent, spec, written)));
  const bare = target ?? name;
  if (bare === "" || bare.includes("/")) {
    const ref = splitRef(bare);
    return ref && { ...normalizeRef(ref, index.normalizations), by: target ? "alias" : "ref" };
  }
  const inferred = inferProvider(index, agent, bare);
  return inferred
    ? { ...normalizeRef(inferred, index.normalizations), by: "inference" }
    : { provider: DEFAULT_PROVIDER, id: bare, by: "assumed" };
}

export function primaryIn(config: JsonObject, parent: Path): ModelName | undefined {
  const model = [...parent, "model"];
  const path = typeof valueAt(config, model) === "string" ? model : [...model, "primary"];
  const text = stringAt(config, path)?.trim();
  return text ? { text, path } : undefined;
}

/** With no model named, the first one declared is used, unless the revision's default is declared too. */
export function primaryModel(index: ConfigIndex, agent: Agent, spec: Spec): ModelName {
  const { config } = index;
  const named = (agent.path && primaryIn(config, agent.path)) ?? primaryIn(config, DEFAULTS);
  if (named) return named;

  const { defaultModel } = builtInsOf(spec);
  const [firstRow] = index.rows;
  const defaultRef = splitRef(defaultModel);
  const hasDefaultRow = defaultRef && index.findRow(defaultRef);

  return { text: firstRow && !hasDefaultRow ? formatRef(firstRow) : defaultModel };
}

/** An agent with a model of its own has only the fallbacks that it lists. */
export function fallbackModels(config: JsonObject, { path }: Agent): Required<ModelName>[] {
  const isOwn = path && (primaryIn(config, path) ?? valueAt(config, [...path, "model", "fallbacks"]));
  const list = [...(isOwn ? path : DEFAULTS), "model", "fallbacks"];
  return listAt(config, list).flatMap((text, index) =>
    typeof text === "string" ? { text, path: [...list, index] } : [],
  );
}

/** The named model, else the agent's primary one. */
export function resolveModelRef(index: ConfigIndex, agent: Agent, spec: Spec, named?: string): ModelRef {
  const text = named ?? primaryModel(index, agent, spec).text;
  const ref = readModelRef(index, agent, spec, text);
  if (!ref) throw new InputError(`"${text}" is not a model. Write it as provider/model.`);
  return { provider: ref.provider, id: ref.id };
}
