import type { LoadedConfig } from "../../config/read-config.js";
import { InputError } from "../../errors.js";
import { withoutUndefined } from "../../json.js";
import { newestRelease, type ReleaseSource } from "../../releases/choose-release.js";
import { answerTurn } from "../../releases/release-turns.js";
import { openScope, type Scope } from "../../releases/scope.js";
import { uncheckedNotes } from "../../releases/unknown-notes.js";
import { sameJson } from "../../same-json.js";
import { formatPath, type ConfigFinding } from "../../validate/finding.js";
import { validateConfig } from "../../validate/validate.js";
import { causesOf } from "./causes.js";
import { playUses, settingsOf, stateOf, type PlayedUse, type UseState } from "./use-state.js";

export interface UpgradeOptions {
  /** Default: the release that `resolve` would answer for. */
  from?: string;
  /** Default: the newest recorded. */
  to?: string;
}

/** One use of a model that comes to something else on the later release. */
export interface UseChange {
  agent: string;
  /** Such as `chat` or `fallback`. */
  kind: string;
  /** Which channel, hook or spawned agent. */
  label?: string;
  before: UseState;
  after: UseState;
  causes: string[];
  /** The key that sets the level, else the one that names the model. */
  path?: string;
  file?: string;
  line?: number;
}

/** What `upgrade --json` prints. */
export interface Upgrade {
  config: string | null;
  from: string;
  releaseFrom: ReleaseSource;
  to: string;
  changes: UseChange[];
  /** The keys and models that only the later release refuses or ignores. */
  findings: ConfigFinding[];
  /** The uses whose requests could not be compared. */
  unknown: { agent: string; kind: string; model: string }[];
  /** What changes only for directives, and what was not checked. */
  notes: string[];
}

type Pair = [before: PlayedUse, after: PlayedUse];

const isKnown = ({ answer }: PlayedUse): boolean => answer.basis !== "unknown";

/** Where one side is not known, only what the config itself decides is compared. */
function differs([before, after]: Pair): boolean {
  const [old, now] = [stateOf(before), stateOf(after)];
  if (old.model !== now.model) return true;
  if (isKnown(before) && isKnown(after)) return !sameJson({ ...old, basis: now.basis }, now);

  const asked = ({ use, answer }: PlayedUse): unknown[] =>
    settingsOf(use)
      .map((setting) => answer.settings[setting].winner)
      .map(({ path, value }) => path && value);
  return !sameJson(asked(before), asked(after));
}

function changeOf(scope: Scope, [before, after]: Pair): UseChange {
  const { agent, kind, label, name } = after.use;
  const path = after.answer.settings.thinking.winner.path ?? name.path;
  const position = path && scope.loaded?.locate(path);

  return withoutUndefined({
    agent: agent.id,
    kind,
    label,
    before: stateOf(before),
    after: stateOf(after),
    causes: causesOf(scope, before, after),
    path: path && formatPath(path),
    file: position?.file,
    line: position?.line,
  });
}

function newFindings(config: LoadedConfig, from: string, to: string): ConfigFinding[] {
  const refusedOn = (release: string): ConfigFinding[] =>
    validateConfig(config, { release }).findings.filter(
      ({ check, severity }) =>
        check === "unsupported-key" || (severity === "error" && check !== "vendor-refusal"),
    );

  const known = new Set(refusedOn(from).map(({ path, severity }) => `${severity} ${path}`));
  return refusedOn(to).filter(({ path, severity }) => !known.has(`${severity} ${path}`));
}

function menuNotes([before, after]: Pair): string[] {
  const menuOf = ({ served }: PlayedUse): string[] => served.context.policy.levels.map(({ id }) => id);
  const [old, now] = [menuOf(before), menuOf(after)];
  const { ref } = after.served.context.model;
  if (before.served.context.model.ref !== ref) return [];

  const gained = now.filter((level) => !old.includes(level));
  const lost = old.filter((level) => !now.includes(level));
  return [
    ...(gained.length > 0 ? [`${ref} now offers ${gained.join(", ")}.`] : []),
    ...(lost.length > 0 ? [`${ref} no longer offers ${lost.join(", ")}.`] : []),
  ];
}

function inlineNotes([before, after]: Pair): string[] {
  const [did, does] = [before, after].map(
    ({ served }) => !answerTurn(served, {}, "/think off hello").misreading,
  );
  if (did === does) return [];

  return [`A level beside other text, as in "/think high hello", ${does ? "now works" : "is now ignored"}.`];
}

function unknownModels(uses: PlayedUse[]): string[] {
  return [...new Set(uses.filter((use) => !isKnown(use)).map(({ served }) => served.context.model.ref))];
}

/**
 * What changes for a config between two releases, for each agent and each of its models. The result is what
 * `thinkcheck upgrade --json` prints.
 *
 * @example
 * const { changes } = compareReleases(readConfig(), { from: "2026.7.35", to: "2026.9.6" });
 */
export function compareReleases(config: LoadedConfig, options: UpgradeOptions = {}): Upgrade {
  const from = openScope({ config, release: options.from });
  const to = openScope({ config, release: options.to ?? newestRelease() });
  if (from.releaseFrom === "newest") {
    throw new InputError(
      "Nothing says which release you run now. Name it with --from, as in --from 2026.7.35.",
    );
  }

  const [earlier, later] = [playUses(from), playUses(to)];
  const pairs: Pair[] = [];
  const unknown: Upgrade["unknown"] = [];

  for (const [key, after] of later) {
    const before = earlier.get(key);
    const pair: Pair | undefined =
      before && "answer" in before && "answer" in after ? [before, after] : undefined;
    const { agent, kind, name } = after.use;

    if (pair) pairs.push(pair);
    if (!pair?.every(isKnown)) unknown.push({ agent: agent.id, kind, model: name.text });
  }

  const chats = pairs.filter((pair) => pair.every(isKnown) && pair[1].use.kind === "chat");
  const notes = [
    ...chats.slice(0, 1).flatMap(inlineNotes),
    ...chats.flatMap(menuNotes),
    ...[...earlier.values(), ...later.values()].flatMap((use) =>
      "answer" in use ? [] : (use.problem ?? []),
    ),
    ...uncheckedNotes(from, unknownModels(pairs.map(([before]) => before))),
    ...uncheckedNotes(to, unknownModels(pairs.map(([, after]) => after))),
  ];

  return {
    config: config.configFile ?? null,
    from: from.release.version,
    releaseFrom: from.releaseFrom,
    to: to.release.version,
    changes: pairs.filter(differs).map((pair) => changeOf(to, pair)),
    findings: newFindings(config, from.release.version, to.release.version),
    unknown,
    notes: [...new Set(notes)],
  };
}
