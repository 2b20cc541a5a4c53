import type { LoadedConfig } from "../config/read-config.js";
import { formatRef } from "../models/catalog.js";
import { headingOf, type Heading } from "../releases/heading.js";
import { openScope, type ScopeOptions } from "../releases/scope.js";
import { isUnknown, type AnswerBasis, type ServedModel } from "../releases/served-model.js";
import { releaseNotes, uncheckedNotes } from "../releases/unknown-notes.js";
import { agentsOf, usesOf } from "../releases/uses.js";
import { answerOfUse, serveUse, type ServedUse } from "../releases/served-use.js";
import { checkDelivery } from "./check-delivery.js";
import { checkEntries } from "./check-entries.js";
import { checkFile } from "./check-file.js";
import { checkKeys } from "./check-keys.js";
import { checkModel, type Pairing } from "./check-model.js";
import { checkNames } from "./check-names.js";
import { checkRetired } from "./check-retired.js";
import { checkShadowed } from "./check-shadowed.js";
import { checkSideTurns } from "./check-side-turns.js";
import { formatPath, type Fault, type ConfigFinding } from "./finding.js";

export type ValidateOptions = Omit<ScopeOptions, "config">;

export interface Validation extends Heading {
  agents: number;
  /** The models that were checked. */
  models: string[];
  /** The models that could not be checked, because nothing says what they do. */
  assumed: string[];
  /** What the check of each model rests on. Empty when the config is checked against the page. */
  basis: Record<string, AnswerBasis>;
  /** What was not checked, and how to find out. */
  notes: string[];
  findings: ConfigFinding[];
}

function pairingOf({ served, ...use }: ServedUse): Pairing | [] {
  return served ? { use, served, answer: answerOfUse(use, served) } : [];
}

/** Each model as its first use has it, since a chat's answer may rest on more than a side turn's. */
function firstUses(pairings: Pairing[]): Map<string, ServedModel> {
  const models = new Map<string, ServedModel>();
  for (const { served } of pairings) models.getOrInsert(served.context.model.ref, served);

  return models;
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
 * Checks a config's thinking settings on a release, for every agent with each of its models. The findings are those
 * of `thinkcheck validate`.
 *
 * @example
 * for (const { file, line, message } of validateConfig(readConfig()).findings) {
 *   console.log(`${file}:${line}: ${message}`);
 * }
 */
export function validateConfig(config: LoadedConfig, options: ValidateOptions = {}): Validation {
  const scope = openScope({ ...options, config });
  const { index, spec } = scope;

  const agents = agentsOf(scope);
  const uses = agents.flatMap((agent) => usesOf(scope, agent)).map((use) => serveUse(scope, use));
  const pairings = uses.flatMap(pairingOf);

  const models = firstUses(pairings);
  const assumed = [...models].flatMap(([ref, served]) => (isUnknown(served) ? ref : []));
  const hasSpareModels = index.sharedModels.refs.some((ref) => !models.has(formatRef(ref)));

  const keyFaults = checkKeys(index.config, spec);
  const faults = [
    ...checkFile(config, keyFaults),
    ...keyFaults,
    ...checkNames(index, spec, uses),
    ...checkRetired(scope, uses),
    ...checkEntries(pairings.map(({ served }) => served.context)),
    ...pairings.flatMap(checkModel),
    ...pairings.flatMap(checkDelivery),
    ...checkSideTurns(scope, pairings),
    // An agent whose model is unknown may be the one that reads a default.
    ...(pairings.length === uses.length ? checkShadowed(pairings, hasSpareModels) : []),
  ];
  return {
    ...headingOf(scope),
    agents: agents.length,
    models: [...models].flatMap(([ref, served]) => (isUnknown(served) ? [] : ref)),
    assumed,
    basis: Object.fromEntries([...models].flatMap(([ref, { basis }]) => (basis ? [[ref, basis]] : []))),
    notes: [...releaseNotes(scope), ...uncheckedNotes(scope, assumed)],
    findings: toFindings(faults, config),
  };
}
