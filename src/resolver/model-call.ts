import { buildRequest, type ProviderRequest } from "../providers/request.js";
import type { ThinkingLevel } from "../spec/levels.js";
import type { RuleId } from "../spec/rules.js";
import type { Context } from "./context.js";
import type { Resolutions } from "./resolution.js";

const DEFAULT_CUTOFF_SECONDS = 60;

/** How long into a run calls are still fast under `/fast auto`. */
export function autoCutoff({ model }: Context): { seconds: number; rule: RuleId } {
  const configured = model.params.fastAutoOnSeconds;
  return typeof configured === "number" && configured > 0
    ? { seconds: configured, rule: "fast.auto-seconds" }
    : { seconds: DEFAULT_CUTOFF_SECONDS, rule: "fast.auto-cutoff" };
}

/** The request of a model call that starts this many seconds into its run. */
export function requestFor(
  context: Context,
  settings: Resolutions,
  prompt: string,
  elapsedSeconds = 0,
): ProviderRequest {
  const { spec, model, auth, provider } = context;
  const { value: mode, winner } = settings.fast;
  const fast = mode === "auto" ? elapsedSeconds < autoCutoff(context).seconds : mode === "on";
  const level = settings.thinking.value as ThinkingLevel;
  return buildRequest(
    provider,
    { spec, model, auth, level, fast, fastIsSet: winner.rule !== "fast.order.fallback" },
    prompt,
  );
}
