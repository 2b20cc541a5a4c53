import { commandLine, flagged } from "../command-line.js";
import { hostVariableOf } from "../config/redact.js";
import { describeUnfilled } from "../config/variables.js";
import { inRange, OLDEST_RELEASE } from "../spec/releases.js";
import { providerFacts } from "./recordings/shipped.js";
import type { Scope } from "./scope.js";
import type { ServedModel } from "./served-model.js";

/** The command that finds out what the release does. Undefined for a release that thinkcheck cannot run. */
function recordCommand({ release, releaseFrom, loaded }: Scope, models: string[] = []): string | undefined {
  if (inRange(release.version, { before: OLDEST_RELEASE })) return undefined;

  const target = releaseFrom === "installed" ? [] : [`openclaw@${release.version}`];
  const options = [...flagged("-c", loaded?.configFile), ...flagged("-m", ...models)];
  return commandLine(["thinkcheck", "record", ...target, ...options]);
}

/** What to say of a release that nothing was run on. */
export function releaseNotes({ release: { version, isChecked, listed }, spec, asksPage }: Scope): string[] {
  if (isChecked) return [];

  const fact = `thinkcheck has not checked OpenClaw ${version}`;
  if (asksPage) return [`${fact}, so where it does otherwise is not known.`];

  const limit = inRange(version, { before: OLDEST_RELEASE })
    ? `, and runs none before ${OLDEST_RELEASE}`
    : "";
  return [
    `${fact}${limit}. Keys and layers are read by revision ${spec.revision} of the page. ` +
      `For the nearest release that was checked, add --release ${listed}.`,
  ];
}

function whyUnrecorded({ release, plugins }: Scope, { context: { model } }: ServedModel): string {
  const facts = providerFacts(release.version, model.provider);
  const isAdded = plugins.some(({ providers }) => providers.includes(model.provider));

  return facts?.package && !facts.recordedWith && !isAdded ? ` It needs the plugin ${facts.package}.` : "";
}

/** What to say of a model whose answer is unknown. */
export function unknownNote(scope: Scope, served: ServedModel): string {
  const { ref, baseUrl } = served.context.model;
  const fact = `What OpenClaw ${scope.release.version} does with ${ref} is not known.`;

  const variable = hostVariableOf(baseUrl);
  if (variable) return `${fact} Its baseUrl depends on ${describeUnfilled(variable)}.`;

  const command = recordCommand(scope, [ref]);
  return fact + whyUnrecorded(scope, served) + (command ? ` To find out, run:\n${command}` : "");
}

/** What to say of the config's models that nothing is known of. */
export function uncheckedNotes(scope: Scope, models: string[]): string[] {
  if (models.length === 0) return [];

  const named = models.slice(0, 10).join(", ") + (models.length > 10 ? ", …" : "");
  if (scope.asksPage) return [`Not checked, as no rule or row describes them: ${named}`];

  const command = recordCommand(scope, scope.loaded?.configFile ? [] : models);
  return [
    `Not checked, as what OpenClaw ${scope.release.version} does with them is not known: ${named}` +
      (command ? `\nTo find out, run: ${command}` : ""),
  ];
}
