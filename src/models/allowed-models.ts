import { listAt, valueAt, type Path } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import { DEFAULTS, inheritedPath, type Agent } from "./agents.js";
import { formatRef, type ModelRef } from "./catalog.js";
import type { ConfigIndex } from "./config-index.js";
import { fallbackModels, primaryModel, readModelRef } from "./model-ref.js";

/** The names that a user may choose from. With none, any model may be chosen. */
function allowlistOf(index: ConfigIndex, agent: Agent, spec: Spec): { path: Path; names: string[] } {
  const { config, sharedModels } = index;
  const path = inheritedPath(config, agent, ["modelPolicy", "allow"]);
  const replacingKeys = [path, [...DEFAULTS, "modelPolicy"], ["meta", "migrations", "modelPolicyAllowlist"]];

  if (spec.has("model.policy") && replacingKeys.some((key) => valueAt(config, key)))
    return { path, names: listAt(config, path).map(String) };

  const listed = Object.keys(sharedModels.entries);
  const configured = [primaryModel(index, agent, spec), ...fallbackModels(config, agent)];
  return {
    path: sharedModels.path,
    names: listed.length > 0 ? [...listed, ...configured.map(({ text }) => text)] : [],
  };
}

/** Where the config has the list that keeps a user from choosing this model. Undefined when it may be chosen. */
export function listThatForbids(
  index: ConfigIndex,
  agent: Agent,
  spec: Spec,
  ref: ModelRef,
): Path | undefined {
  const { path, names } = allowlistOf(index, agent, spec);
  const wanted = formatRef(ref).toLowerCase();

  const allows = (name: string): boolean => {
    if (name.endsWith("/*")) return wanted.startsWith(name.slice(0, -1).toLowerCase());

    const named = readModelRef(index, agent, spec, name);
    return named !== undefined && formatRef(named).toLowerCase() === wanted;
  };

  return names.length === 0 || names.some(allows) ? undefined : path;
}
