import { practice, section, spec } from "../rule.js";

export const FAST_RULES = section("Fast mode", {
  "fast.set": spec(
    "`/fast on` and `/fast off` are stored and confirmed with `Fast mode enabled.` or `disabled.`",
  ),
  "fast.auto": spec("`/fast auto` is stored as auto and confirmed with `Fast mode set to auto.`", {
    since: "2026.6.10",
  }),
  "fast.clear": spec("`default`, `inherit`, `clear`, `reset` and `unpin` clear the override.", {
    since: "2026.5.12",
  }),
  "fast.query": spec("`/fast` and `/fast status` give the mode in effect."),
  "fast.invalid": practice("An unknown mode gets a hint and changes nothing."),
  "fast.order.inline": spec("An inline mode comes first, for that message only."),
  "fast.order.session": spec("The session override comes before every default."),
  "fast.order.agent": spec("The agent's `fastModeDefault` comes before the other defaults."),
  "fast.order.global": spec("The global `fastModeDefault` comes before the model's.", { since: "2026.8" }),
  "fast.order.agent-model": practice(
    "`params.fastMode` in an agent's own model entry comes before the shared one.",
    {
      since: "2026.9.3",
    },
  ),
  "fast.order.model": spec("The model's `params.fastMode` is the last setting read."),
  "fast.order.fallback": spec("With nothing set, fast mode is off."),
  "fast.snake-case": spec("`params.fast_mode` is read like `params.fastMode`.", { since: "2026.8" }),
  "fast.auto-cutoff": spec("In auto, a call is fast only if it starts in the run's first 60 seconds.", {
    since: "2026.6.10",
  }),
  // Until then `concepts/retry.md` leaves short retries to the vendor's SDK, which repeats the request as it was.
  "fast.auto-retry": spec("In auto, a retry past the cutoff is not fast.", { since: "2026.9.2" }),
  "fast.auto-seconds": spec("`params.fastAutoOnSeconds` moves the cutoff.", { since: "2026.6.10" }),
  "fast.openai": spec("Fast mode sends OpenAI `service_tier: priority`."),
  "fast.openai-explicit": practice("A `serviceTier` param beats fast mode on OpenAI routes too.", {
    since: "2026.8",
  }),
  "fast.codex": spec("Fast mode sends the Codex Responses route `service_tier: priority`."),
  "fast.anthropic-tier": spec("Fast mode sends Anthropic `service_tier: auto`; off sends `standard_only`."),
  "fast.anthropic-unset": practice("With no mode set anywhere, Anthropic is sent the tier for off.", {
    since: "2026.5.12",
  }),
  // `providers/anthropic.md` has it first; the page on thinking follows in 2026.9.4.
  "fast.anthropic-speed": spec(
    "Opus 5 and Opus 4.8 get `speed: fast` instead of a tier, and Sonnet 5 neither.",
    {
      since: "2026.8",
    },
  ),
  "fast.oauth-tier": spec("Anthropic requests with OAuth get the tier too.", { before: "2026.9.4" }),
  "fast.oauth-none": spec("Anthropic requests with OAuth get neither a tier nor a speed.", {
    since: "2026.9.4",
  }),
  "fast.explicit-tier": spec("A `serviceTier` or `service_tier` param beats fast mode's tier."),
  "fast.proxy": spec("No tier is sent to an Anthropic base URL that is not Anthropic's."),
  "fast.minimax": spec("Fast mode turns `MiniMax-M2.7` into `MiniMax-M2.7-highspeed`."),
  "fast.no-effect": practice("On any other route, fast mode changes nothing."),
  "fast.status": spec("`/status` shows `Fast` when fast mode is on.", { before: "2026.8" }),
  "fast.status-policy": spec("`/status` gives the mode in effect: on, off or auto.", { since: "2026.8" }),
  "fast.status-hidden": spec("`/status` does not mention fast mode when it is off.", { before: "2026.5.12" }),
  "fast.status-auto": spec("`/status` shows auto as auto.", { since: "2026.6.10" }),
  "fast.runtime-neutral": spec("Fast-mode params do not choose between the embedded and the Codex runtime.", {
    since: "2026.8",
    unchecked: "It needs the Codex app-server as the other choice.",
  }),
  "fast.control-ui": spec("The Control UI disables fast choices that have no effect.", {
    since: "2026.9.4",
    unchecked: "The browser draws it.",
  }),
});
