import { practice, section, spec } from "../rule.js";

/** What a row's settings mean. The pages are `gateway/config-agents`, `gateway/config-tools` and `providers/`. */
export const CUSTOM_RULES = {
  ...section("Custom rows", {
    "compat.effort-map": spec(
      "`compat.reasoningEffortMap` gives the effort that a level is sent as (gateway/config-agents).",
      { since: "2026.6.10" },
    ),
    "compat.effort-map-menu": practice(
      "A name for `xhigh` or `max` in that map puts the level on the menu.",
      {
        since: "2026.9.5",
      },
    ),
    "compat.level-map": practice(
      "A row's `thinkingLevelMap` adds `xhigh` and `max` to its menu, and later also names their efforts.",
      { since: "2026.8" },
    ),
    "compat.responses": practice(
      "A custom model on the Responses API gets the level as `reasoning.effort`, and `none` only if it is known to take it.",
    ),
    "compat.messages": practice(
      "A custom model on Anthropic's format has the menu and the fields of the Claude model that its id names.",
      { since: "2026.5.12" },
    ),
    "compat.budget-fits": practice(
      "A budget that would fill a row's `maxTokens`, 8192 unless it says, is cut to leave 1024 tokens for the answer.",
    ),
    "compat.relayed-switch": practice(
      "DeepSeek V4 and MiMo get `thinking.type` and DeepSeek's efforts on any chat server.",
      { since: "2026.5.18" },
    ),
    "compat.gpt-tools": practice(
      "A chat request with tools has no effort for GPT-5.4 mini and GPT-5.5 at OpenAI or Azure, and `none` for GPT-5.6.",
      { since: "2026.6.10" },
    ),
    "compat.template-params": spec(
      "`params.chat_template_kwargs` is merged into a chat request, over what the level decided (gateway/config-agents).",
      { since: "2026.6.10" },
    ),
  }),
  ...section("Local servers", {
    "vllm.qwen": spec(
      "A vLLM row with one of Qwen's formats offers `off` and `on`, sent as `enable_thinking` (providers/vllm).",
      { since: "2026.6.10" },
    ),
    "vllm.nemotron": spec(
      "Nemotron 3 on vLLM offers `off` and `on`; `off` sends `enable_thinking: false` and `force_nonempty_content: true` (providers/vllm).",
      { since: "2026.6.10" },
    ),
    "vllm.default": practice("Both default to `off`.", { since: "2026.6.10" }),
    "ollama.params": spec(
      "While the level is `off`, a model's `params.think` or `params.thinking` is sent as `think` (providers/ollama).",
      { since: "2026.6.10" },
    ),
    "ollama.kimi": practice("Kimi on Ollama's cloud also gets Moonshot's `thinking.type`.", {
      since: "2026.6.10",
    }),
  }),
};
