// Each model has one fault, so that one gateway can show them all. The manifest lists none: they come from the catalog hook.
const MODELS = {
  clamped: { levels: ["high", "max"] },
  ignored: { levels: ["low", "high"], row: { compat: { supportsReasoningEffort: false } } },
  swapped: { levels: ["low", "high"], row: { thinkingLevelMap: { low: "high", high: "low" } } },
  changed: { levels: ["low"] },
  phones: { levels: ["low"], beforeRequest: () => fetch("https://api.faulty.example/usage").catch(() => {}) },
  throws: { levels: ["low"], beforeRequest: () => Promise.reject(new Error("the wrapper broke")) },
  legacy: { row: { thinkingLevelMap: { off: "none" } } },
  crashes: { levels: ["low"], beforeRequest: () => process.exit(7) },
};

const models = Object.entries(MODELS).map(([id, { row }]) => ({
  id,
  name: id,
  reasoning: true,
  compat: { supportsReasoningEffort: true },
  ...row,
}));
const provider = { baseUrl: "https://api.faulty.example/v1", api: "openai-completions", models };
const catalog = { order: "simple", run: () => Promise.resolve({ provider }) };

export default {
  id: "faulty",
  register(api) {
    api.registerProvider({
      id: "faulty",
      label: "Faulty",
      auth: [],
      catalog,
      staticCatalog: catalog,
      resolveThinkingProfile({ modelId }) {
        const levels = MODELS[modelId]?.levels;
        return levels && { levels: levels.map((id) => ({ id })) };
      },
      isBinaryThinking: ({ modelId }) => modelId === "legacy",
      wrapStreamFn:
        ({ streamFn }) =>
        async (model, ...rest) => {
          await MODELS[model.id]?.beforeRequest?.();
          return streamFn(model, ...rest);
        },
    });
  },
};
