import { mutants } from "../mutant.js";

export const PROVIDER_MUTANTS = [
  ...mutants("level-lost-or-wrong-on-wire", {
    "src/providers/openai.ts": [
      [
        "OpenAI gets no effort for xhigh",
        `"openai.effort", { [effort]: level`,
        `$& === "xhigh" ? undefined : level`,
      ],
    ],
    "src/providers/claude-fields.ts": [
      ["Opus gets effort high for max", `max: "max" }`, `max: "high" }`],
      ["Haiku's budget for high is below medium's", " high: 16384", " high: 1638"],
      ["Haiku never thinks", "budget < LEAST_TOKENS && hasTrait", "true || hasTrait"],
      ["Haiku has one budget for all levels", "budget || LEAST_TOKENS", "8192"],
      ["Opus gets effort medium for low", `? "low" : step;`, `? "low" : step === "low" ? "medium" : step;`],
      ["Opus gets effort high for medium", `? "low" : step;`, `? "low" : step === "medium" ? "high" : step;`],
    ],
    "src/providers/bedrock.ts": [
      ["Bedrock gets thinking at the top level", "additionalModelRequestFields.${path}", "${path}"],
    ],
    "src/providers/claude-cli.ts": [
      [
        "Claude Code gets no effort for high",
        "[EFFORT]: level }",
        `[EFFORT]: level === "high" ? undefined : level }`,
      ],
    ],
    "src/providers/deepseek.ts": [["DeepSeek gets high for xhigh", `level === "xhigh" || `, ""]],
    "src/providers/gemini.ts": [["Gemini 2.5 gets no thinking for adaptive", "[BUDGET]: -1", "[BUDGET]: 0"]],
    "src/providers/ollama.ts": [["Ollama gets low for max", `{ think: "high" }`, `{ think: "low" }`]],
    "src/providers/minimax.ts": [
      ["MiniMax M2 never thinks when asked", `return level === "off"`, "return true"],
    ],
    "src/providers/openrouter.ts": [
      ["OpenRouter gets low at every level, but for DeepSeek", `"none" : level }`, `"none" : "low" }`],
    ],
    "src/providers/zai.ts": [["GLM-5.2 gets high for max", `level === "max" ? "max" : "high"`, `"high"`]],
    "src/providers/kimi-code.ts": [["Kimi Code K3 gets low for medium", "<= RANKS.low", "<= RANKS.medium"]],
  }),
  ...mutants("off-does-not-disable", {
    "src/providers/openai.ts": [
      ["OpenAI gets no effort instead of none", `[effort]: "none"`, "[effort]: undefined"],
    ],
    "src/providers/minimax.ts": [
      [
        "MiniMax M2 is not told to disable thinking",
        `"thinking.type": "disabled"`,
        `"thinking.type": undefined`,
      ],
    ],
    "src/providers/ollama.ts": [["Ollama thinks at off", "think: false", "think: true"]],
    "src/providers/gemini.ts": [
      ["Gemini 3 gets HIGH at off", "{ [LEVEL]: least }", `{ [LEVEL]: "HIGH" }`],
      ["Gemini 2.5 Flash gets a budget at off", "undefined : 0", "undefined : 8192"],
    ],
    "src/providers/zai.ts": [
      ["Z.AI stays on at off", `level === "off" ? "disabled" : undefined`, "undefined"],
    ],
    "src/providers/claude-cli.ts": [
      [
        "Claude Code gets effort high at off",
        `level === "off" ? undefined : "low"`,
        `level === "off" ? "high" : "low"`,
      ],
    ],
    "src/providers/moonshot.ts": [["Moonshot thinks at off", "switchType(level)", `"enabled"`]],
  }),
  ...mutants("provider-rejects-payload", {
    "src/providers/claude-fields.ts": [["Opus gets the effort minimal", `step === "minimal" || `, ""]],
    "src/providers/openai.ts": [["OpenAI gets ultra as an effort", `[effort]: "max"`, `[effort]: "ultra"`]],
    "src/providers/openrouter.ts": [
      [
        "OpenRouter gets a second, different effort",
        "reasoning_effort: undefined",
        `reasoning_effort: "max"`,
      ],
    ],
  }),
  ...mutants("fast-mode", {
    "src/resolver/resolution.ts": [
      [
        "an inline fast mode is ignored",
        "inline[setting])",
        `setting === "fast" ? undefined : inline[setting])`,
      ],
    ],
    "src/resolver/layers.ts": [
      ["a stored fast off loses to a default", `raw ? "on" : "off"`, `raw ? "on" : undefined`],
      [
        "the agent's fast default is not read",
        `agent.path, "fastModeDefault"`,
        `undefined, "fastModeDefault"`,
      ],
    ],
    "src/resolver/model-call.ts": [["auto stays fast for ten minutes", "CUTOFF_SECONDS = 60", "$&0"]],
    "src/spec/settings.ts": [["/fast auto is stored as off", ` && value !== "auto"`, ""]],
    "src/providers/anthropic.ts": [
      ["a proxy gets Anthropic's tier", "if (!isDirect)", "if (false)"],
      ["Opus 5 gets a speed with OAuth", `auth === "oauth" && spec`, `!model.id.includes("opus-5") && $&`],
    ],
    "src/providers/openai.ts": [
      [
        "the Codex route is fast with fast mode off",
        `fast ? "priority"`,
        `fast || usesCodex(model, auth) ? "priority"`,
      ],
    ],
    "src/providers/minimax.ts": [["MiniMax is always high-speed", "model: fast ?", "model: true ?"]],
  }),
];
