import { explainAgainst, revisionToTell } from "../../conformance/against/play-against.js";
import { openTarget } from "../../conformance/targets/open-target.js";
import type { Explanation } from "../../src/explain/resolve.js";
import type { ResolveOptions } from "../../src/explain/subject.js";
import { closeAfter } from "../close-on-signal.js";
import { showProgress } from "../progress.js";

/** Opens the target of `--against`, and closes it whatever happens. */
export async function resolveAgainst(
  name: string,
  messages: string[],
  options: ResolveOptions,
  plugins?: string[],
): Promise<Explanation> {
  const { target, spec } = await openTarget(name, {
    revision: revisionToTell(name, options),
    plugins,
    workers: 1,
    onProgress: showProgress,
  });

  return closeAfter(
    () => explainAgainst(target, messages, { ...options, spec }),
    () => target.close(),
  );
}
