/** How a config declares the providers that both the table and the properties play. Each adds its own models. */
export const OLLAMA = { api: "ollama", baseUrl: "http://127.0.0.1:11434" };
export const OPENROUTER = { api: "openai-completions", baseUrl: "https://openrouter.ai/api/v1" };
export const CUSTOM = { api: "openai-completions", baseUrl: "https://llm.example.com/v1" };

export const reasoning = (id: string, compat?: object): object => ({
  id,
  reasoning: true,
  ...(compat && { compat }),
});

export const GRADED = reasoning("graded", {
  supportsReasoningEffort: true,
  supportedReasoningEfforts: ["low", "medium", "high", "xhigh"],
});
