import { listedAgents, type Agent } from "../models/agents.js";
import { formatRef } from "../models/catalog.js";
import { readModelName } from "../models/choose.js";
import { ConfigIndex } from "../models/config-index.js";
import { fallbackModels, primaryModel } from "../models/model-ref.js";
import { specOfConfig, type LoadedConfig } from "../config/read-config.js";
import { createContext } from "../resolver/context.js";
import { resolveSettings } from "../resolver/resolution.js";
import type { RevisionId, Spec } from "../spec/revisions.js";
import { checkEntries } from "./check-entries.js";
import { checkFile } from "./check-file.js";
import { checkKeys } from "./check-keys.js";
import { checkModel, type Pairing } from "./check-model.js";
import { checkNames, type NamedModel } from "./check-names.js";
import { checkShadowed } from "./check-shadowed.js";
import { formatPath, type Fault, type ConfigFinding } from "./finding.js";
import { isAssumed } from "./level-effects.js";

export interface ValidateOptions {
  /** Default: that of the config's `meta.lastTouchedVersion`, else the newest. */
  spec?: Spec;
}

export interface Validation {
  spec: RevisionId;
  agents: number;
  /** The models that were checked. */
  models: string[];
  /** The models that could not be checked, because no rule covers them and no row describes them. */
  assumed: string[];
  findings: ConfigFinding[];
}

function modelsOf(index: ConfigIndex, agent: Agent, spec: Spec): NamedModel[] {
  return [primaryModel(index, agent, spec), ...fallbackModels(index.config, agent)].map(
    ({ text, path = [] }) => ({
      agent,
      text,
      path,
      reading: readModelName(index, agent, spec, text),
    }),
  );
}

function pairingOf(index: ConfigIndex, spec: Spec, { agent, path, reading }: NamedModel): Pairing | [] {
  if ("fault" in reading) return [];
  const context = createContext({ config: index, spec, agent: agent.id, model: reading.ref });
  return { context, settings: resolveSettings(context, {}), namePath: path };
}

function inFileOrder(a: ConfigFinding, b: ConfigFinding): number {
  if (a.file !== b.file) return String(a.file) < String(b.file) ? -1 : 1;

  return Number(a.line) - Number(b.line) || Number(a.column) - Number(b.column);
}

/** Agents that share a default share its fault, which is reported once. */
function toFindings(faults: Fault[], config: LoadedConfig): ConfigFinding[] {
  const distinct = new Map(faults.map((fault) => [formatPath(fault.path) + fault.message, fault]));

  return Array.from(distinct.values(), ({ position, ...fault }) => ({
    ...fault,
    path: formatPath(fault.path),
    ...(position ?? config.locate(fault.path)),
  })).sort(inFileOrder);
}

/**
 * Checks a config's thinking settings, for every agent with its primary and fallback models. The findings are those
 * of `thinkcheck validate`.
 *
 * @example
 * for (const { file, line, message } of validateConfig(readConfig()).findings) {
 *   console.log(`${file}:${line}: ${message}`);
 * }
 */
export function validateConfig(config: LoadedConfig, options: ValidateOptions = {}): Validation {
  const { value } = config;
  const { spec = specOfConfig(value) } = options;
  const index = new ConfigIndex(value);

  const listed = listedAgents(value);
  const agents: Agent[] = listed.length > 0 ? listed : [{ id: "main" }];
  const names = agents.flatMap((agent) => modelsOf(index, agent, spec));
  const pairings = names.flatMap((name) => pairingOf(index, spec, name));

  const models = new Map(pairings.map(({ context }) => [context.model.ref, isAssumed(context)]));
  const hasSpareModels = index.sharedModels.refs.some((ref) => !models.has(formatRef(ref)));

  const keyFaults = checkKeys(value, spec);
  const faults = [
    ...checkFile(config, keyFaults),
    ...keyFaults,
    ...checkNames(index, spec, names),
    ...checkEntries(pairings.map(({ context }) => context)),
    ...pairings.flatMap(checkModel),
    // An agent whose model is unknown may be the one that reads a default.
    ...(pairings.length === names.length ? checkShadowed(pairings, hasSpareModels) : []),
  ];
  return {
    spec: spec.revision,
    agents: agents.length,
    models: [...models.keys()].filter((ref) => !models.get(ref)),
    assumed: [...models.keys()].filter((ref) => models.get(ref)),
    findings: toFindings(faults, config),
  };
}
