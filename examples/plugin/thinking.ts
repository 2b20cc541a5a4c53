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

/** A model of no known family gets the host's generic menu. */
export function resolveThinkingProfile({ modelId }: { modelId: string }): object | undefined {
  const [family = ""] = modelId.toLowerCase().split("-");
  return PROFILES.get(family);
}
