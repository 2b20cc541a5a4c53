import { InputError } from "../../src/errors.js";
import type { ProfileContext } from "../../src/providers/plugin.js";
import { specFor } from "../../src/spec/revisions.js";
import type { Finding } from "../report/report.js";
import { answersNone } from "./profile/answers-none.js";
import { probeHook, type ProfileHook } from "./profile/probe.js";
import { profileFindings } from "./profile/profile-findings.js";

/** A catalog row, such as one from the plugin's manifest. */
export interface ProfileModel extends Partial<Omit<ProfileContext, "modelId">> {
  id: string;
}

function contextOf(model: string | ProfileModel): ProfileContext {
  if (typeof model === "string") {
    const [, provider, id] = /^(?:([^/]+)\/)?(.*)$/s.exec(model)!;
    return contextOf({ provider, id: id! });
  }
  const { id: modelId, provider = "plugin", api, reasoning, compat, thinkingLevelMap, params } = model;
  return { provider, modelId, api, reasoning, compat, thinkingLevelMap, params };
}

/**
 * Runs the profile checks on a `resolveThinkingProfile` hook, in this process and with no host.
 * A model is `provider/id`, a bare id or a catalog row. A sound hook gives no finding.
 */
export function certifyProfile(
  hook: ProfileHook,
  models: readonly (string | ProfileModel)[],
  options: { /** Default: the newest. */ revision?: string } = {},
): Finding[] {
  if (typeof hook !== "function")
    throw new InputError("certifyProfile needs the plugin's resolveThinkingProfile function.");
  if (models.length === 0) throw new InputError("certifyProfile needs at least one model to ask about.");
  const spec = specFor(options);
  const probes = models.map((model) => probeHook(hook, contextOf(model)));

  return [...answersNone(probes), ...probes.flatMap((probe) => profileFindings({ ...probe, spec }))];
}
