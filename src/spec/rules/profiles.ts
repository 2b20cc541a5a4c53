import { practice, section, spec } from "../rule.js";

export const PROFILE_RULES = section("Provider profiles", {
  "profile.hook": spec("A plugin's `resolveThinkingProfile` sets the model's levels and default."),
  "profile.labels": spec(
    "A level is stored by its id and shown by its label; a binary provider labels `low` as `on`.",
  ),
  "profile.legacy": spec(
    "`supportsXHighThinking`, `isBinaryThinking` and `resolveDefaultThinkingLevel` still work.",
    // Later pages still say so, but their migration guide says that the hooks were removed.
    { before: "2026.8" },
  ),
  "profile.level-map": spec(
    "A `null` in the model's `thinkingLevelMap` removes that level before a default is chosen.",
    {
      since: "2026.9.5",
    },
  ),
  "profile.cleanup": practice(
    "Unknown ids, earlier duplicates and a default that is not offered are dropped.",
  ),
  "profile.catalog-facts": spec("A profile hook is given the model's catalog facts.", {
    since: "2026.5.27",
    unchecked:
      "It is a call inside the host, and a scenario's profile is data. The library's own hook call is tested.",
  }),
  "profile.shared-helpers": spec(
    "Plugins should use the shared Claude profile and the host's policy helpers.",
    {
      unchecked:
        "It is advice to plugin authors, not behaviour of a host. `certify` compares Claude proxies.",
    },
  ),
});
