const PROFILES = new Map([
  [
    "graded",
    {
      levels: ["off", "minimal", "low", "medium", "high", "xhigh"].map((id) => ({ id })),
      defaultLevel: "medium",
    },
  ],
  ["binary", { levels: [{ id: "off" }, { id: "low", label: "on" }], defaultLevel: "low" }],
]);

/** A model that is not listed gets the host's generic menu. */
export function resolveThinkingProfile({ modelId }: { modelId: string }): object | undefined {
  return PROFILES.get(modelId.toLowerCase());
}
