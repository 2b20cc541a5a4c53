const SILENT = { compat: { supportsReasoningEffort: false } };
const shared = {};

const MODELS = {
  clamped: { levels: ["high", "xhigh"] },
  // Only older hosts clamp a level that the row lists.
  listed: {
    levels: ["high", "xhigh"],
    row: { compat: { supportsReasoningEffort: true, supportedReasoningEfforts: ["high", "xhigh"] } },
  },
  ignored: { levels: ["low", "high"], row: SILENT },
  swapped: { levels: ["low", "high"], row: { thinkingLevelMap: { low: "high", high: "low" } } },
  changed: { levels: ["low"] },
  phones: {
    levels: ["low"],
    beforeRequest: () => fetch("https://api.faulty.example/usage", { method: "POST" }).catch(() => {}),
  },
  throws: { levels: ["low"], beforeRequest: () => Promise.reject(new Error("the wrapper broke")) },
  legacy: { row: { thinkingLevelMap: { off: "none" } } },
  sticky: {
    levels: ["off", "high"],
    row: SILENT,
    edit(payload, level) {
      if (level !== "off") shared.reasoning_effort = level;
      Object.assign(payload, shared);
    },
  },
  forgets: {
    levels: ["high"],
    row: SILENT,
    edit(payload, level) {
      if (!payload.messages.some(({ role }) => role === "tool")) payload.reasoning_effort = level;
    },
  },
  misspelt: { levels: ["high"], row: SILENT, edit: (payload, level) => (payload.reasoning_efort = level) },
  unlisted: {
    levels: ["medium"],
    row: { compat: { supportedReasoningEfforts: ["none", "low", "high"] } },
    edit: (payload, level) => (payload.reasoning_effort = level),
  },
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

/** Its models come from the catalog hooks alone. */
export const faulty = {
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
    ({ streamFn, thinkingLevel }) =>
    async (model, context, options) => {
      const { beforeRequest, edit } = MODELS[model.id] ?? {};
      await beforeRequest?.();

      return streamFn(model, context, {
        ...options,
        onPayload(payload, ...rest) {
          edit?.(payload, thinkingLevel);
          return options?.onPayload?.(payload, ...rest);
        },
      });
    },
};
