const row = (id, supportsReasoningEffort) => ({
  id,
  name: id,
  reasoning: true,
  compat: { supportsReasoningEffort },
});

const entry = {
  baseUrl: "https://api.seeded.example/v1",
  api: "openai-completions",
  models: [row("fixed-in-code", true), row("fixed-in-manifest", false)],
};

async function onboard({ prompter }) {
  await prompter.text({ message: "Enter your API key" });
  return { profiles: [], configPatch: { models: { providers: { seeded: entry } } } };
}

/** Its rows are in the manifest and again in what onboarding writes. Each model was fixed in only one of them. */
export const seeded = {
  id: "seeded",
  label: "Seeded",
  auth: [{ id: "api-key", label: "API key", kind: "api_key", run: onboard }],
  resolveThinkingProfile: () => ({ levels: [{ id: "low" }, { id: "high" }] }),
};
