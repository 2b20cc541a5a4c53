import { buildRequest, type ProviderRequest } from "../providers/request.js";
import type { ThinkingLevel } from "../spec/levels.js";
import type { RuleId } from "../spec/rules.js";
import type { Context } from "./context.js";
import type { Resolutions } from "./resolution.js";

const DEFAULT_CUTOFF_SECONDS = 60;

/** The spellings of the param that sets the cutoff. The first that has a usable value wins. */
export const CUTOFF_PARAMS = ["fastAutoOnSeconds", "fast_auto_on_seconds", "fastSeconds", "fast_seconds"];

const isCutoff = (value: unknown): value is number => typeof value === "number" && value > 0;

/** How long into a run calls are still fast under `/fast auto`. */
export function autoCutoff({ model }: Context): { seconds: number; rule: RuleId } {
  const configured = CUTOFF_PARAMS.map((key) => model.params[key]).find(isCutoff);

  return configured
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
