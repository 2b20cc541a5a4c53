import { practice, section, spec, vendor } from "../rule.js";

export const CONVERSATION_RULES = {
  ...section("Session commands", {
    "model.switch": spec("`/model` moves the session to a model, whose menu and defaults then hold."),
    "model.inline": spec(
      "`/model` before other text moves the session too, and the new model gets the text.",
      { since: "2026.8.1" },
    ),
    "model.keeps-level": practice(
      "A stored level that the new model offers stays. An inherited one is not stored.",
    ),
    "model.remap-stored": practice(
      "A stored level that the new model lacks is replaced for good, and the reply says so.",
    ),
    "reset.keeps-level": practice("The session's level outlasts `/new` and `/reset`."),
    "compact.keeps-level": practice("The session's level outlasts `/compact`."),
    "compact.keeps-inherited": spec("Compaction does not store an inherited level.", { since: "2026.8.1" }),
  }),
  ...section(
    "Choosing a model",
    {
      "model.allowlist": spec(
        "With entries in `agents.defaults.models` and no policy, `/model` refuses a model that the config does not name.",
      ),
      "model.policy": spec(
        "`modelPolicy.allow` replaces those entries as the list that `/model` chooses from.",
        { since: "2026.8.1" },
      ),
      "reset.keeps-model": spec("The session's model outlasts `/new` and `/reset`.", { since: "2026.8.1" }),
    },
    "concepts/models",
  ),
  ...section(
    "Session status",
    {
      "status.tool": spec("The `session_status` tool gives the level that `/status` gives."),
    },
    "concepts/session-tool",
  ),
  ...section(
    "Groups",
    {
      "group.session": spec(
        "A directive in a group holds for everyone in it, and not for the sender's direct chat.",
      ),
    },
    "channels/group-messages",
  ),
  ...section(
    "Channel models",
    {
      "channel.model": spec(
        "`channels.modelByChannel` gives a group its model, unless the session has chosen one.",
      ),
      "channel.direct-model": spec("`channels.modelByChannel` does the same for one sender's direct chat.", {
        since: "2026.7.1-beta.2",
      }),
    },
    "gateway/config-channels",
  ),
  ...section(
    "Failover",
    {
      "failover.next-model": spec("When the primary model fails, the turn goes to the next fallback."),
      "failover.turn-local": spec("The next turn starts on the primary model again.", { since: "2026.8.1" }),
      "failover.chosen-is-strict": spec("A model that was chosen with `/model` has no fallback."),
      "failover.level": practice(
        "A fallback gets the turn's level, remapped to its menu, and the stored level stays.",
      ),
      "retry.listed-level": practice(
        "When a vendor refuses the level and lists others, that turn is tried again at the first of them.",
      ),
      "retry.unrelated": spec(
        "An error that names no thinking parameter is not tried again at another level.",
        { since: "2026.9.3" },
      ),
    },
    "concepts/model-failover",
  ),
  ...section(
    "Replay",
    {
      "replay.tool-loop": vendor(
        "The request after a tool call hands back the reasoning that led to the call, with its signature.",
      ),
      "replay.keeps-level": spec("Every request of a tool loop has the level of its turn."),
      "replay.other-model": vendor(
        "After a change of model, the history is in a form that the new model takes.",
      ),
    },
    "reference/transcript-hygiene",
  ),
  ...section(
    "Replay",
    {
      "replay.deepseek": spec(
        "DeepSeek V4 gets `reasoning_content` back on later turns too, and none while thinking is off.",
      ),
    },
    "providers/deepseek",
  ),
  ...section(
    "Final tags",
    {
      "tags.final": spec(
        "`<final>` markers outside code are removed from a reply, and the text in them stays.",
        { since: "2026.9.3" },
      ),
      "tags.final-in-code": spec("A `<final>` marker in code is delivered as it is.", { since: "2026.9.3" }),
      "tags.final-undocumented": practice("`<final>` markers are removed from a reply.", {
        before: "2026.9.3",
      }),
    },
    "concepts/markdown-formatting",
  ),
};
