import { practice, section, spec } from "../rule.js";

export const THINKING_RULES = {
  ...section("Thinking levels", {
    "think.names": spec("`/t`, `/think` and `/thinking` are the same directive."),
    "think.levels": spec("The levels are off, minimal, low, medium, high, xhigh, adaptive and max."),
    "think.ultra": spec("`ultra` is a level above `max`.", { since: "2026.7.1" }),
    "think.alias.xhigh": spec(
      "`x-high`, `x_high`, `extra-high`, `extra high` and `extra_high` mean `xhigh`.",
    ),
    "think.alias.highest": spec("`highest` means `high`."),
    "think.alias.extra": practice(
      "Further aliases are read, such as `on` for low, `auto` for adaptive and `ultrathink` for high.",
    ),
    "think.alias.ultra": practice("`ultra` is an alias of `high`.", { before: "2026.7.1" }),
    "think.alias.none": practice("`none` is an alias of `off`.", { since: "2026.8" }),
    "think.sent": spec("A message at a level that the model offers makes a request to the model."),
    "think.off": spec("At `off`, a request asks for no more thinking than the model's least."),
    "think.enabled": practice("Every level but `off` asks the model to think."),
    "think.named": practice(
      "A level that the vendor has by that name is sent as it, unless a rule folds it.",
    ),
    "think.order": spec("On a model that takes a token budget, a higher level sends a larger one."),
    "think.offered": spec(
      "A reasoning model offers off, low, medium and high unless its profile has a smaller set.",
    ),
    "think.unsupported": spec(
      "A typed level that the model does not offer is refused with the model's options.",
    ),
    "remap.by-rank": spec(
      "A stored or configured level that is not offered becomes the nearest offered one below it.",
    ),
    "remap.top-level": spec("`xhigh` and `max`, where not offered, become the largest offered level."),
    "remap.xhigh-under-max": practice(
      "On a menu with `max` but no `xhigh`, `xhigh` goes down by rank, not up to `max`.",
    ),
    "remap.adaptive-medium": spec("`adaptive`, where not offered, becomes `medium`."),
    "remap.adaptive-default": spec(
      "`adaptive`, where not offered, becomes the provider's default if that is not off.",
      {
        since: "2026.9.5",
      },
    ),
    "remap.floor-highest": practice(
      "With no offered level at or below it, a level becomes the highest offered.",
      {
        before: "2026.7.1",
      },
    ),
    "remap.floor-lowest": practice(
      "With no enabled level at or below it, a level becomes the lowest enabled one.",
      {
        since: "2026.7.1",
      },
    ),
    "remap.rewrites-stored": practice("A remapped session override is written back to the session.", {
      before: "2026.5.12",
    }),
    "remap.keeps-stored": practice("A remap lasts one turn; the session keeps the level that was chosen.", {
      since: "2026.5.12",
    }),
  }),
  ...section("Resolution order", {
    "order.inline": spec("An inline level comes first, for that message only."),
    "order.session": spec("The session override comes before every default."),
    "order.agent": spec("The agent's `thinkingDefault` comes before the other defaults."),
    "order.agent-model": spec("The agent's `params.thinking` for the model comes before the shared one.", {
      since: "2026.9.5",
    }),
    "order.model": spec("The model's shared `params.thinking` comes before the global default.", {
      since: "2026.9.5",
    }),
    "order.model-undocumented": practice("The model's `params.thinking` is read before the global default.", {
      since: "2026.6",
      before: "2026.9.5",
    }),
    "order.model-last": practice("The model's `params.thinking` is read after the global default.", {
      before: "2026.6",
    }),
    "order.model-aliases": spec(
      "`params.thinking` takes the aliases of `/think`, and `false` or `disabled` for off.",
      {
        since: "2026.9.5",
      },
    ),
    "order.global": spec("The global `thinkingDefault` comes before the provider's default."),
    "order.provider": spec("With nothing set, the default that the provider declares is used."),
    "order.fallback": spec(
      "With no declared default, a reasoning model gets medium or the nearest level, any other off.",
    ),
    "order.inline-default": practice("An inline clearing word skips the session override for that message.", {
      since: "2026.8",
    }),
  }),
  ...section("Session default", {
    "session.set": spec("A level sent alone is stored and confirmed with `Thinking level set to <level>.`"),
    "session.off": spec("`/think off` is stored as an override and confirmed with `Thinking disabled.`", {
      since: "2026.5.12",
    }),
    "session.off-clears": spec(
      "`/think off` clears the override and is confirmed with `Thinking disabled.`",
      {
        before: "2026.5.12",
      },
    ),
    "session.clear": spec("`default`, `inherit`, `clear`, `reset` and `unpin` clear the override.", {
      since: "2026.5.12",
    }),
    "session.invalid": spec("An unknown level gets a hint and changes nothing."),
    "session.query": spec("`/think` with no argument gives the current level."),
    "session.isolated": spec("An override belongs to one sender's session with one agent."),
    "session.idle-clears": spec("An idle reset clears the override.", { before: "2026.5.12" }),
    "session.idle-keeps": practice("Overrides outlast an idle reset.", { since: "2026.5.12" }),
  }),
};
