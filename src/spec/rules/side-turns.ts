import { practice, section, spec } from "../rule.js";

/** The turns that no chat message starts. Each has a page of its own. */
export const SIDE_TURN_RULES = {
  ...section(
    "Sub-agents",
    {
      "subagent.explicit-level": spec("The `thinking` of a `sessions_spawn` call comes first."),
      "subagent.configured-level": spec(
        "`subagents.thinking`, the calling agent's before the global one, comes before the caller's level.",
      ),
      "subagent.target-level": practice(
        "The spawned agent's `subagents.thinking` comes between the calling agent's and the global one.",
      ),
      "subagent.inherits-level": spec(
        "With no level set for it, a sub-agent has its caller's, whatever its own agent's default is.",
      ),
      "subagent.inherits-turn": spec("A sub-agent inherits a level that holds for its caller's turn only.", {
        // The page of 2026.9.1 has this too, but there no level holds for one turn.
        since: "2026.9.2",
      }),
      "subagent.explicit-model": spec("The `model` of a `sessions_spawn` call comes first."),
      "subagent.configured-model": spec(
        "`subagents.model`, the spawned agent's before the global one, comes before the caller's model.",
      ),
      "subagent.agent-model": spec("With no model set for it, a sub-agent has its agent's model."),
      "subagent.inherits-model": spec(
        "A sub-agent of the caller's own agent has the caller's active model.",
        {
          since: "2026.9.5",
        },
      ),
      "subagent.explicit-fast": spec("The `fastMode` of a `sessions_spawn` call comes first.", {
        since: "2026.9.6",
      }),
      "subagent.inherits-fast": spec(
        "Unless swarm is off, a sub-agent on its caller's model has the caller's fast mode. Any other has its defaults.",
        { since: "2026.9.6" },
      ),
    },
    "tools/subagents",
  ),
  ...section(
    "Cron jobs",
    {
      "cron.level": spec("An isolated job's `thinking` comes first."),
      "cron.stored-level": spec("The level that the job's own session stores comes before the defaults.", {
        since: "2026.8",
      }),
      "cron.default-level": practice(
        "With no level of its own, a job has its agent's and model's defaults, not a chat's level or `subagents.thinking`.",
      ),
      "cron.model": spec("An isolated job's `model` comes first."),
      "cron.subagent-model": practice(
        "`subagents.model` is also the model of a job or hook that names none.",
      ),
      "cron.agent-model": spec("With no model set for it, a job has its agent's model."),
      "cron.fast": spec("A job's fast mode is that of its own session, else the default for its model."),
    },
    "automation/cron-jobs",
  ),
  ...section(
    "Hooks",
    {
      "hook.payload": spec("The `model` and `thinking` of a request to `/hooks/agent` hold for its run."),
      "hook.mapping": spec(
        "The `model` and `thinking` of a mapping, which may be templates, hold for its run.",
      ),
      "hook.gmail": spec(
        "`hooks.gmail.model` and `.thinking` hold for Gmail's runs, unless the mapping has its own.",
      ),
      "hook.defaults": spec("With no model or level of its own, a hook's run has its agent's defaults."),
    },
    "gateway/config-hooks",
  ),
  ...section(
    "Heartbeat models",
    {
      "heartbeat.model": spec(
        "`heartbeat.model`, the agent's before the global one, is the heartbeat's model.",
      ),
      "heartbeat.session": spec("A heartbeat runs in its session, with that session's model and overrides."),
      "heartbeat.isolated": spec(
        "With `isolatedSession`, a heartbeat has a fresh session with no overrides.",
      ),
    },
    "gateway/heartbeat",
  ),
  ...section(
    "Compaction",
    {
      "compaction.model": spec("The summary is asked of `compaction.model`, else of the session's model."),
      "compaction.level": spec("`compaction.thinkingLevel` is the summary's level.", { since: "2026.8" }),
      "compaction.inherit": spec("`inherit` gives the summary the session's level.", { since: "2026.8" }),
      "compaction.default-level": spec("With no level set, the summary is asked for at `low`.", {
        since: "2026.8",
      }),
      "compaction.ollama-off": spec("With no level set, a local Ollama model summarises at `off`.", {
        since: "2026.9.3",
      }),
      "compaction.session-level": practice("The summary is asked for at the session's level.", {
        before: "2026.8",
      }),
    },
    "gateway/config-agents",
  ),
};
