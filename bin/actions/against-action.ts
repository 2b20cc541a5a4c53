import {
  explainAgainst,
  revisionToTell,
  type ObservedExplanation,
} from "../../conformance/against/play-against.js";
import { isOpenClawTarget, openTarget } from "../../conformance/targets/open-target.js";
import type { ResolveOptions } from "../../src/explain/subject.js";
import { closeAfter } from "../close-on-signal.js";
import { showProgress } from "../progress.js";

/** Opens the target of `--against`, and closes it whatever happens. */
export async function resolveAgainst(
  name: string,
  messages: string[],
  options: ResolveOptions,
  plugins?: string[],
): Promise<ObservedExplanation> {
  const { target, spec } = await openTarget(name, {
    revision: revisionToTell(name, options),
    plugins,
    workers: 1,
    onProgress: showProgress,
  });

  // Any other target has no release that thinkcheck knows of, so it is compared with the page.
  const release = isOpenClawTarget(name) ? target.release : undefined;
  const asked = release ? { release: options.release ?? release, spec: options.spec && spec } : { spec };

  const { resolved, ...played } = await closeAfter(
    () => explainAgainst(target, messages, { ...options, ...asked }),
    () => target.close(),
  );
  const releaseFrom = release && options.release === undefined ? "target" : resolved.releaseFrom;
  return { ...played, resolved: { ...resolved, releaseFrom } };
}
