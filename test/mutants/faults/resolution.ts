import { mutants } from "../mutant.js";

const PLAYER = "conformance/targets/reference/reference-player.ts";

export const RESOLUTION_MUTANTS = [
  ...mutants("resolution-order", {
    "src/resolver/resolution.ts": [
      [
        "an inline level is stripped and ignored",
        "inline[setting])",
        `setting === "thinking" ? undefined : inline[setting])`,
      ],
      [
        "a stored level beats an inline one",
        "inline[setting])",
        `(setting === "thinking" && session.thinkingLevel) || inline[setting])`,
      ],
      [
        "a stored off loses to a default",
        "value: stored }",
        `value: setting === "thinking" && stored === "off" ? undefined : stored }`,
      ],
    ],
    "src/resolver/layers.ts": [
      ["the agent's default is not read", `agent.path, "thinkingDefault"`, `undefined, "thinkingDefault"`],
      [
        "the agent's model default is not read",
        `"order.agent-model", agentParamsPath`,
        `"order.agent-model", undefined`,
      ],
      [
        "the model's default loses to the global one",
        `place("model default", "order.model",`,
        `place("global default", "order.global", DEFAULTS, "thinkingDefault"), $&`,
      ],
      ["params.thinking: false is not off", "(raw === false || ", "("],
      [
        "the agent's reasoning default is not read",
        `agent.path, "reasoningDefault"`,
        `undefined, "reasoningDefault"`,
      ],
    ],
  }),
  ...mutants("stored-level-remap-or-lifetime", {
    "src/resolver/turn.ts": [
      [
        "an inline level is stored",
        "let session = before;",
        `let session = inline?.thinking ? withOverride(before, "thinking", inline.thinking) : before;`,
      ],
      [
        "an inline level clears the stored one",
        "let session = before;",
        `let session = inline?.thinking ? withOverride(before, "thinking", undefined) : before;`,
      ],
      [
        "a remap stores off over the chosen level",
        "const rewrites =",
        `session = withOverride(before, "thinking", "off"); $&`,
      ],
    ],
    "src/resolver/store-directives.ts": [
      ["/think off clears instead of storing", `rule === "session.off-clears";`, `rule === "session.off";`],
      ["clearing stores off", "clears ? undefined : value", `clears ? "off" : value`],
    ],
    "src/resolver/remap.ts": [
      [
        "a stale max is sent as it is",
        "if (offers(policy, from))",
        `if (from === "max" || offers(policy, from))`,
      ],
      [
        "a stale xhigh falls to medium",
        "rank <= RANKS[from]",
        `rank <= RANKS[from === "xhigh" ? "medium" : from]`,
      ],
      [
        "a stale adaptive turns thinking off",
        "const named = policy.remaps?.[from]",
        `$& ?? (from === "adaptive" && "off")`,
      ],
    ],
    [PLAYER]: [
      ["senders share a session", "[agent, sender.id]", "[agent]"],
      ["agents share a session", "[agent, sender.id]", "[sender.id]"],
    ],
  }),
  ...mutants("profile-rejects-supported-level", {
    "src/resolver/store-directives.ts": [
      [
        "the menu offers xhigh and /think refuses it",
        "offers(policy, value);",
        `offers(policy, value) && (value !== "xhigh" || model.provider === "openai");`,
      ],
      ["max is accepted on any model", "offers(policy, value);", `offers(policy, value) || value === "max";`],
    ],
    "src/providers/custom/menu.ts": [
      ["a custom model's declared xhigh is not offered", "listed.includes(level)", `level !== "xhigh" && $&`],
    ],
    "src/providers/plugin.ts": [
      ["a plugin's default is dropped", "defaultLevel: profile.defaultLevel", "defaultLevel: undefined"],
    ],
  }),
  ...mutants("status-or-picker-mismatch", {
    "src/delivery/picker.ts": [
      [
        "the picker's default ignores the config",
        `resolveSetting(context, "thinking", {}).value`,
        "context.defaults.thinking.at(-1).value",
      ],
      [
        "the picker leaves adaptive out",
        "policy.levels.map(",
        `policy.levels.filter(({ id }) => id !== "adaptive").map(`,
      ],
      ["the picker cannot clear", "choice !== undefined", "choice != null"],
    ],
    "src/resolver/store-directives.ts": [
      [
        "/think says off when nothing is stored",
        "resolveSetting(context, setting, session).value",
        `setting === "thinking" ? (session.thinkingLevel ?? "off") : $&`,
      ],
    ],
  }),
];
