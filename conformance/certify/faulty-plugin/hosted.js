async function listOnline() {
  const baseUrl = process.env.HOSTED_URL;
  if (!baseUrl) return null;

  const { data } = await (await fetch(`${baseUrl}/v1/models`)).json();
  const models = data.map(({ id }) => ({ id, name: id, reasoning: true, maxTokens: 64_000 }));
  return { provider: { baseUrl, api: "anthropic-messages", models } };
}

/** It is sound, but it speaks only Messages, at a URL from a variable, and lists its models online. */
export const hosted = {
  id: "hosted",
  label: "Hosted",
  auth: [],
  catalog: { order: "simple", run: listOnline },
  resolveThinkingProfile: () => ({ levels: [{ id: "off" }, { id: "low", label: "on" }] }),
};
