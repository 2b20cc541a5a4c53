import { practice, section, spec } from "../rule.js";

const IN_BROWSER = "The browser draws it; no gateway answer shows it.";

export const DELIVERY_RULES = {
  ...section("Verbose", {
    "verbose.set": spec(
      "`/verbose` and `/v` store on, full or off; on and off reply `Verbose logging enabled.` or `disabled.`",
    ),
    "verbose.invalid": spec("An unknown level gets a hint and changes nothing."),
    "verbose.query": spec("`/verbose` with no argument gives the current level."),
    "verbose.order": spec(
      "An inline level holds for that message; else the session's, the default, then off.",
    ),
    "verbose.inherit": spec("Choosing `inherit` in the Sessions UI clears the override."),
    "verbose.admin-only": spec(
      "A gateway client needs `operator.admin` to store it; a channel's sender does not.",
      {
        since: "2026.5.28",
      },
    ),
    "verbose.tool-summary": spec(
      "With verbose on, each tool call is a message of its own, before the answer.",
    ),
    "verbose.shell-hidden": spec("A shell tool's summary shows the command only at `full`.", {
      since: "2026.8",
    }),
    "verbose.tool-output": spec("Only at `full` is a tool's output sent too, cut to a safe length."),
    "verbose.failure-summary": spec("A tool's failure is reported even with verbose off."),
    "verbose.failure-detail-full": spec("The raw error is shown only at `full`.", { since: "2026.5.20" }),
    "verbose.failure-detail-on": spec("The raw error is shown only at `on` or `full`.", {
      before: "2026.5.20",
    }),
    "verbose.mid-run": spec("A change during a run holds for the tool calls that follow."),
    "verbose.progress-detail": spec(
      "`toolProgressDetail: raw` adds the raw command; an agent's value beats the default.",
    ),
    "verbose.progress-drafts": spec("Progress drafts follow `toolProgressDetail` too.", {
      unchecked: "Each channel plugin draws its own drafts, against that channel's service.",
    }),
  }),
  ...section("Trace", {
    "trace.set": spec(
      "`/trace on` and `/trace off` are stored and reply `Plugin trace enabled.` or `disabled.`",
    ),
    "trace.raw": practice("`/trace raw` is a third level."),
    "trace.invalid": practice("An unknown level gets a hint and changes nothing."),
    "trace.query": spec("`/trace` with no argument gives the current level."),
    "trace.order": spec("An inline level holds for that message; else the session's, then off."),
    "trace.lines": spec("With trace on, plugins' trace lines follow the answer."),
    "trace.status": spec("With trace on, `/status` shows the trace lines."),
    "trace.narrow": spec("Trace shows plugin lines only, and no tool summaries."),
  }),
  ...section("Reasoning visibility", {
    "reasoning.set": spec("`/reasoning` and `/reason` store on, off or stream."),
    "reasoning.invalid": practice("An unknown level gets a hint and changes nothing."),
    "reasoning.query": spec("`/reasoning` with no argument gives the current level."),
    "reasoning.order": spec(
      "An inline level comes first, then the session's, the agent's default, and last off.",
    ),
    "reasoning.order.global": spec("The global `reasoningDefault` comes after the agent's.", {
      since: "2026.5.12",
    }),
    "reasoning.hidden": spec("With reasoning off, none of it is shown."),
    "reasoning.message": spec("With reasoning on, it is a message of its own, apart from the answer."),
    "reasoning.prefix-thinking": spec("That message starts with `Thinking`.", { since: "2026.5.19" }),
    "reasoning.prefix-reasoning": spec("That message starts with `Reasoning:`.", { before: "2026.5.19" }),
    "reasoning.stream": spec("`stream` shows reasoning as a preview, and the messages have none."),
    "reasoning.preview-context": spec("A preview leaves out internal runtime context.", {
      since: "2026.9.4",
      unchecked: "The page does not say which text counts as internal context.",
    }),
    "reasoning.control-ui": spec("Control UI history shows saved reasoning, as Markdown, only for `on`.", {
      since: "2026.9.1",
      unchecked: IN_BROWSER,
    }),
    "tags.closed": spec("A closed `<think>` block is hidden."),
    "tags.unclosed": spec(
      "In a local model's reply, an unclosed `<think>` after visible text hides the rest.",
    ),
    "tags.wrapping": spec("A reply wholly inside one unclosed `<think>` is delivered without the tag."),
    "tags.orphan-close": practice("Text before a `</think>` that nothing opened is hidden."),
  }),
  ...section("Heartbeats", {
    "heartbeat.prompt": spec("The model gets the configured heartbeat prompt."),
    "heartbeat.inline": spec(
      "An inline directive in the prompt applies to that heartbeat and is not stored.",
    ),
    "heartbeat.final-only": spec("A heartbeat delivers its answer and no reasoning."),
    "heartbeat.include-reasoning": spec(
      "`heartbeat.includeReasoning`, global or per agent, sends the reasoning too.",
      {
        before: "2026.8",
      },
    ),
    "heartbeat.reasoning-only": spec("A heartbeat with nothing but reasoning delivers nothing.", {
      since: "2026.8",
    }),
  }),
  ...section("Web chat picker", {
    "picker.patch": spec("A choice is stored at once through `sessions.patch`, and lasts."),
    "picker.clear": spec("The inherit choice clears the override, and reading the picker stores none."),
    "picker.in-sync": spec("The picker and `/think` share one stored level and accept the same levels."),
    "picker.rows": spec(
      "A session row has `thinkingLevels`, their labels as `thinkingOptions`, and `thinkingDefault`.",
    ),
    "picker.write-scope": spec(
      "`operator.write` may change the thinking level and fast mode; a reader may not.",
      {
        since: "2026.9.5",
      },
    ),
    "picker.labels": spec(
      "The picker labels the inherited choice with its level, and the others with the profile's labels.",
      {
        unchecked: IN_BROWSER,
      },
    ),
    "picker.pending": spec(
      "The composer locks the controls during a reply, and sends only after pending changes.",
      {
        since: "2026.8",
        unchecked: IN_BROWSER,
      },
    ),
  }),
};
