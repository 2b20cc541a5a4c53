import { practice, section, spec } from "../rule.js";

const NO_APP_SERVER = "It needs the Codex app-server, a separate program that signs in to a real account.";

export const PROVIDER_RULES = {
  ...section("Claude", {
    "claude.adaptive": spec("Claude 4.6 and Opus 4.7 and later offer `adaptive`, sent as adaptive thinking."),
    "claude.4-6-default": spec("Claude 4.6 defaults to `adaptive`."),
    "claude.4-6-max": practice("Claude 4.6 offers `max`.", { since: "2026.6" }),
    "claude.opus-default": spec("Opus 4.7 and 4.8 do not think until a level is set."),
    "claude.opus-4-8": spec("Opus 4.8 has the levels of Opus 4.7, and `adaptive` leaves it at high effort.", {
      since: "2026.5.28",
    }),
    "claude.xhigh": spec("On Opus 4.7 and later, `xhigh` sends adaptive thinking at effort `xhigh`."),
    "claude.max": spec("On Opus 4.7 and later, `max` sends adaptive thinking at effort `max`."),
    "claude.levels": practice(
      "Claude models from 4.6 take a level as an effort, earlier ones as a token budget.",
    ),
    "claude.adaptive-high": practice("`adaptive` is sent at effort `high`.", { since: "2026.5.28" }),
    "claude.adaptive-medium": practice("`adaptive` is sent at effort `medium`.", { before: "2026.5.28" }),
    "claude.off": practice("`off` sends thinking as disabled."),
    "claude.always-thinks": practice("Fable 5 cannot stop thinking; its lowest effort is low.", {
      since: "2026.6.8",
    }),
    "claude.generation-5": practice(
      "Opus 5 and Sonnet 5 default to high. Opus 5.5, Fable and Mythos offer low to max and no off.",
      { since: "2026.8" },
    ),
    "claude.fable-default": practice("Fable defaults to medium.", {
      since: "2026.9.5",
    }),
    "claude.opus-5-5-default": practice("Opus 5.5 defaults to medium.", { since: "2026.9.6" }),
    "bedrock.adaptive": spec("Claude 4.6 on Bedrock offers `adaptive` and defaults to it."),
    "bedrock.levels": practice("Bedrock carries Claude's thinking fields in `additionalModelRequestFields`."),
  }),
  ...section("OpenAI", {
    "openai.effort": spec("A level that the model supports is sent as `reasoning.effort`."),
    "openai.xhigh": spec("GPT-5.2 and later and the Codex models offer `xhigh`."),
    "openai.off-none": spec("`off` sends effort `none` to a model that supports it."),
    "openai.off-omitted": spec("`off` sends no effort to a model or route that does not support `none`."),
    "openai.nearest-effort": practice(
      "A level that the model's API lacks is sent as the nearest effort above it.",
    ),
    "openai.max": practice("GPT-5.6 offers `max`.", { since: "2026.7.1-beta.1" }),
    "openai.ultra": spec(
      "GPT-5.6 Sol, Terra and Luna offer `ultra` on the embedded runtime, sent as effort `max`.",
      {
        since: "2026.7.1",
      },
    ),
    "openai.sol-default": practice("GPT-5.6 Sol defaults to low.", { since: "2026.7.1", before: "2026.8" }),
    "openai.astra-default": practice("GPT-6 Astra defaults to low.", {
      since: "2026.9.3",
      before: "2026.9.5",
    }),
    "openai.astra-off": practice("GPT-6 Astra offers `off`.", { since: "2026.9.2", before: "2026.9.5" }),
    "openai.astra": spec("GPT-6 Astra offers `ultra` on the embedded runtime, sent as effort `max`.", {
      since: "2026.9.2",
    }),
    "openai.ultra-guidance": spec("`ultra` adds guidance on delegating to sub-agents to that run.", {
      since: "2026.7.1",
    }),
    "openai.menu": practice(
      "GPT-6 has no `minimal`, Astra no `off`, and both it and GPT-5.6 default to medium.",
    ),
    "codex.native-ultra": spec(
      "The Codex runtime offers its own `ultra` for Astra, Sol and Terra, but not Luna.",
      {
        since: "2026.7.1",
        unchecked: NO_APP_SERVER,
      },
    ),
    "codex.supervised": spec("Supervised Codex threads keep their own settings, and `/btw` runs at off.", {
      since: "2026.9.2",
      unchecked: NO_APP_SERVER,
    }),
    "codex.fast-tier": spec("The Codex app-server gets its tier when a turn starts; off clears it.", {
      since: "2026.6.10",
      unchecked: NO_APP_SERVER,
    }),
  }),
  ...section("Custom providers", {
    "compat.xhigh": spec(
      "A custom model whose `supportedReasoningEfforts` has `xhigh` offers it and sends it.",
    ),
    "compat.entry-points": spec("The agent command and `llm-task` accept the same levels as the menu."),
    "compat.advanced": practice("`max` and `adaptive` in `supportedReasoningEfforts` are offered too.", {
      since: "2026.8",
    }),
    "compat.effort": practice(
      "A custom model gets the level as its effort, where it declares that it takes one.",
    ),
    "compat.no-effort": practice("A custom chat model that declares no support for an effort is sent none.", {
      since: "2026.5.12",
    }),
    "compat.minimal-as-low": practice(
      "A chat model whose row lists no efforts may get `low` for `minimal`, which not every server takes.",
      { since: "2026.5.12", before: "2026.9.5" },
    ),
    "compat.thinking-format": practice(
      "`compat.thinkingFormat` chooses the field that switches thinking on and off.",
      { since: "2026.5.18" },
    ),
    "compat.not-reasoning": practice("A model with `reasoning: false` gets no thinking field."),
    "compat.off-only": practice("A model with `reasoning: false` offers only `off`.", { since: "2026.5.12" }),
    "compat.extra-body": practice("`params.extra_body` replaces the generated fields of a chat request."),
    "compat.assumed": practice("A model that no rule covers is assumed to have the generic profile."),
  }),
  ...section("DeepSeek and OpenRouter", {
    "deepseek.max": spec("DeepSeek V4 offers `xhigh` and `max`, and both send `reasoning_effort: max`."),
    "deepseek.high": spec("Every lower level but off sends DeepSeek `reasoning_effort: high`."),
    "deepseek.switch": practice("DeepSeek V4 defaults to high, and `thinking.type` says whether it thinks."),
    "openrouter.deepseek-xhigh": spec(
      "DeepSeek V4 on OpenRouter offers `xhigh`, and a stored `max` becomes `xhigh`.",
    ),
    "openrouter.deepseek-nested": spec(
      "DeepSeek V4 on OpenRouter gets `reasoning.effort`, `xhigh` or else `high`, and no `reasoning_effort`.",
      { since: "2026.7.1-beta.1" },
    ),
    "openrouter.deepseek-flat": spec(
      "DeepSeek V4 on OpenRouter gets a `reasoning_effort` that OpenRouter supports.",
      {
        before: "2026.7.1-beta.1",
      },
    ),
    "openrouter.deepseek-none": practice("`off` sends DeepSeek V4 on OpenRouter effort `none`.", {
      since: "2026.9.5",
    }),
    "openrouter.hunter-alpha": spec("Hunter Alpha gets no reasoning field."),
    "openrouter.effort": practice("Other OpenRouter models get the level as `reasoning.effort`."),
  }),
  ...section("Ollama", {
    "ollama.levels": spec("A thinking model offers low, medium, high and max, sent as `think`."),
    "ollama.max-high": spec("`max` is sent as `think: high`."),
    "ollama.cloud-max": spec("GLM 5.2 and DeepSeek V4 on Ollama Cloud get `think: max` for `max`.", {
      since: "2026.8",
    }),
    "ollama.off": practice("Ollama defaults to off, which sends `think: false`."),
  }),
  ...section("Gemini", {
    "gemini.adaptive-3": spec("`adaptive` sends Gemini 3 no `thinkingLevel`."),
    "gemini.adaptive-2-5": spec("`adaptive` sends Gemini 2.5 `thinkingBudget: -1`."),
    "gemini.fixed": spec(
      "A fixed level sends Gemini 3 the closest `thinkingLevel`, and Gemini 2.5 a budget.",
    ),
    "gemini.budgets": practice("Each level has a set budget on Gemini 2.5."),
    "gemini.off": practice("`off` sends the least that the model allows."),
    "gemini.pro-menu": practice("Gemini 3 Pro offers off, low, adaptive and high."),
  }),
  ...section("MiniMax", {
    "minimax.disabled": spec("MiniMax M2 gets `thinking: disabled` unless thinking is set."),
    "minimax.m3": spec("MiniMax M3 is not sent `thinking: disabled`.", { since: "2026.6.5" }),
    "minimax.levels": practice(
      "M2 defaults to off and takes a level as a budget; M3 offers off and adaptive.",
    ),
  }),
  ...section("Z.AI", {
    "zai.binary": spec("GLM models offer `off` and `on`, which is stored as `low`."),
    "zai.switch": practice(
      "GLM models default to off, which sends `thinking: disabled`; they think unless that is sent.",
    ),
    "zai.enable-thinking": practice("`enable_thinking` says the same again.", { before: "2026.5.12" }),
    "zai.glm-5-2": spec(
      "GLM-5.2 offers off, low, high and max; low and high send effort `high`, max sends `max`.",
      {
        since: "2026.6.10",
      },
    ),
    "zai.glm-5-2-default": spec("GLM-5.2 defaults to off.", { since: "2026.9.4" }),
    "zai.glm-5-3": spec(
      "GLM-5.3 offers low, high and max, the default. Up to low sends `low`, medium and high `high`, the rest `max`.",
      { since: "2026.9.4" },
    ),
  }),
  ...section("Moonshot and Kimi", {
    "moonshot.switch": spec("`off` sends `thinking: disabled`, and any other level `thinking: enabled`."),
    "moonshot.menu": practice("Moonshot models offer `off`, the default, and `on`."),
    "moonshot.tool-choice": spec(
      "While thinking is on, a `tool_choice` other than auto or none becomes `auto`.",
    ),
    "moonshot.k2-7-code": spec("Kimi K2.7 Code offers only `on` and gets no `thinking` field.", {
      since: "2026.6.8",
    }),
    "moonshot.k3": spec(
      "Kimi K3 always gets `reasoning_effort: max`, no `thinking` and no sampling overrides, and keeps its tool choice.",
      { since: "2026.8" },
    ),
    "kimi.k3": spec(
      "Kimi Code K3 offers every level and defaults to high; off disables, the rest fold to low, high, max.",
      {
        since: "2026.8",
      },
    ),
  }),
  ...section("Claude CLI", {
    "claude-cli.effort": spec("A fixed level other than off is passed to Claude Code as `--effort`."),
    "claude-cli.folding": practice(
      "`minimal` is passed as `low`, `adaptive` as `medium`, `off` as no flag; budgets are Claude's.",
    ),
    "claude-cli.adaptive": spec("`adaptive` passes neither an effort nor a budget.", { since: "2026.8" }),
    "claude-cli.budget": spec("A model that allows fixed budgets also gets `MAX_THINKING_TOKENS`.", {
      since: "2026.8",
    }),
  }),
};
