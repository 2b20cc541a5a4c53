import type { ComparedField } from "../../conformance/against/compare-turn.js";
import { playAgainst } from "../../conformance/against/play-against.js";
import { isOpenClawTarget, openTarget } from "../../conformance/targets/open-target.js";
import { resolveTurns } from "../../src/resolver/resolve.js";
import type { Turn } from "../../src/resolver/turn.js";
import { closeAfter } from "../close-on-signal.js";
import { showProgress } from "../progress.js";
import { chooseSubject, type Subject, type SubjectOptions } from "../explain/subject.js";

/** Resolves the messages under the rules that the target is held to, and plays them on it. */
export async function resolveAgainst(
  name: string,
  { config, context: { spec: ownSpec } }: Subject,
  messages: string[],
  options: SubjectOptions & { spec?: string; plugin?: string[] },
): Promise<{ subject: Subject; turns: Turn[]; compared: ComparedField[][] }> {
  const { target, spec } = await openTarget(name, {
    // A release brings its own revision. Any other target is told the config's.
    revision: isOpenClawTarget(name) || config.configFile === undefined ? options.spec : ownSpec.revision,
    plugins: options.plugin,
    workers: 1,
    onProgress: showProgress,
  });
  return closeAfter(
    async () => {
      const subject = chooseSubject(config, spec, options);
      const turns = resolveTurns(subject.context, messages, subject.stored);
      return { subject, turns, compared: await playAgainst(target, subject.context, subject.stored, turns) };
    },
    () => target.close(),
  );
}
