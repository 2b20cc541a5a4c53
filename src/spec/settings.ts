/** The five things that a directive can set, in the order that a message is searched for them. */
export const SETTINGS = ["thinking", "verbose", "trace", "fast", "reasoning"] as const;

export type Setting = (typeof SETTINGS)[number];

export function perSetting<Value>(valueOf: (setting: Setting) => Value): Record<Setting, Value> {
  return {
    thinking: valueOf("thinking"),
    fast: valueOf("fast"),
    verbose: valueOf("verbose"),
    trace: valueOf("trace"),
    reasoning: valueOf("reasoning"),
  };
}

/** A session's stored overrides, under OpenClaw's names. */
export interface Overrides {
  thinkingLevel?: string;
  fastMode?: boolean | "auto";
  verboseLevel?: string;
  traceLevel?: string;
  reasoningLevel?: string;
}

export const OVERRIDE_KEYS = {
  thinking: "thinkingLevel",
  verbose: "verboseLevel",
  trace: "traceLevel",
  fast: "fastMode",
  reasoning: "reasoningLevel",
} as const satisfies Record<Setting, keyof Overrides>;

/** A copy with one override set or, for `undefined`, cleared. Fast mode's `on` and `off` are stored as booleans. */
export function withOverride(session: Overrides, setting: Setting, value: string | undefined): Overrides {
  const copy: Record<string, unknown> = { ...session };
  if (value === undefined) delete copy[OVERRIDE_KEYS[setting]];
  else copy[OVERRIDE_KEYS[setting]] = setting === "fast" && value !== "auto" ? value === "on" : value;
  return copy;
}
