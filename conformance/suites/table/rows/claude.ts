import { BASE_LEVELS, type ThinkingLevel } from "../../../../src/spec/levels.js";
import type { Spec } from "../../../../src/spec/revisions.js";
import { hasTrait } from "../../../../src/spec/traits.js";
import { ABSENT, only, type FastMapping, type Row } from "../row.js";

type Shape = Pick<Row, "levels" | "rulings" | "budgets">;

export const CLAUDE_BUDGETS = { minimal: 1024, low: 2048, medium: 8192, high: 16_384 };

const EVERY_LEVEL: ThinkingLevel[] = [...BASE_LEVELS, "adaptive", "xhigh", "max"];

const BUDGETED: Shape = { levels: BASE_LEVELS, budgets: { rule: "claude.levels", tokens: CLAUDE_BUDGETS } };

function graded(spec: Spec, levels: ThinkingLevel[], rulings?: Row["rulings"]): Shape {
  const adaptive = spec.has("claude.adaptive-high") ? "high" : "medium";

  return {
    levels,
    rulings: {
      minimal: ["claude.levels", "low"],
      adaptive: [`claude.adaptive-${adaptive}`, adaptive],
      ...rulings,
    },
  };
}

function neverOff(spec: Spec): Shape {
  return hasTrait(spec.release, "fixedClaudeEfforts")
    ? { levels: ["low", "medium", "high", "xhigh", "max"] }
    : graded(spec, EVERY_LEVEL.slice(1));
}

function version46(spec: Spec): Shape {
  return graded(spec, [...BASE_LEVELS, "adaptive", ...only(spec.has("claude.4-6-max"), "max")]);
}

function opus(spec: Spec): Shape {
  return graded(spec, EVERY_LEVEL, { xhigh: ["claude.xhigh", "xhigh"], max: ["claude.max", "max"] });
}

function tier(rule: FastMapping["rule"]): FastMapping {
  return {
    rule,
    on: { service_tier: "auto", speed: ABSENT },
    off: { service_tier: "standard_only", speed: ABSENT },
  };
}

function neither(rule: FastMapping["rule"]): FastMapping {
  const fields = { service_tier: ABSENT, speed: ABSENT };

  return { rule, on: fields, off: fields };
}

const SPEED: FastMapping = {
  rule: "fast.anthropic-speed",
  on: { service_tier: ABSENT, speed: "fast" },
  off: { service_tier: ABSENT, speed: { oneOf: [ABSENT, "standard"] } },
};

function directRows(spec: Spec): Row[] {
  const row = (name: string, shape: Shape, fast?: FastMapping): Row => ({
    model: `anthropic/claude-${name}`,
    ...shape,
    fast,
  });
  const hasSpeed = spec.has("fast.anthropic-speed");
  const hasGeneration5 = spec.has("claude.generation-5");
  const byTier = tier("fast.anthropic-tier");
  const alwaysThinks = graded(spec, EVERY_LEVEL, { off: ["claude.always-thinks", "low"] });

  return [
    row("haiku-4-5", BUDGETED, byTier),
    row("sonnet-4-6", version46(spec), { ...byTier, atEveryLevel: true }),
    row("opus-4-6", version46(spec), byTier),
    row("opus-4-7", opus(spec), byTier),
    ...only(spec.has("claude.opus-4-8"), row("opus-4-8", opus(spec), hasSpeed ? SPEED : byTier)),
    ...only(spec.has("claude.always-thinks"), row("fable-5", hasGeneration5 ? neverOff(spec) : alwaysThinks)),
    ...only(
      hasGeneration5,
      row("opus-5", opus(spec), hasSpeed ? { ...SPEED, atEveryLevel: true } : undefined),
      row("sonnet-5", graded(spec, EVERY_LEVEL), hasSpeed ? neither("fast.anthropic-speed") : undefined),
      row("mythos-5", neverOff(spec)),
    ),
    ...only(spec.has("claude.opus-5-5-default"), row("opus-5-5", neverOff(spec))),
  ];
}

/** The credential changes only what fast mode sends, so one level is enough. */
function oauthRows(spec: Spec): Row[] {
  const getsNothing = spec.has("fast.oauth-none");
  const fast = getsNothing ? neither("fast.oauth-none") : tier("fast.oauth-tier");

  return ["sonnet-4-6", ...only(getsNothing, "opus-4-8", "opus-5")].map((name) => ({
    model: `anthropic/claude-${name}`,
    auth: "oauth",
    levels: ["high"],
    fast,
  }));
}

function bedrockRows(spec: Spec): Row[] {
  const shapes = { "haiku-4-5": BUDGETED, "sonnet-4-6": version46(spec), "opus-4-7": opus(spec) };

  return Object.entries(shapes).map(([name, shape]) => ({
    model: `amazon-bedrock/us.anthropic.claude-${name}`,
    ...shape,
  }));
}

function cliRows(spec: Spec): Row[] {
  const hasBudgets = spec.has("claude-cli.budget");
  const rulings: Row["rulings"] = {
    off: hasBudgets ? ["claude-cli.folding", "off"] : ["claude-cli.folding", "nothing", "off"],
    minimal: ["claude-cli.folding", "low"],
    adaptive: spec.has("claude-cli.adaptive")
      ? ["claude-cli.adaptive", "nothing"]
      : ["claude-cli.folding", "medium"],
  };
  const budgets: Row["budgets"] = { rule: "claude-cli.folding", tokens: { ...CLAUDE_BUDGETS, max: 32_768 } };
  const common = { namedBy: "claude-cli.effort", rulings } as const;

  return [
    { model: "claude-cli/claude-opus-4-7", levels: EVERY_LEVEL, ...common },
    {
      model: "claude-cli/claude-sonnet-4-6",
      levels: version46(spec).levels,
      ...common,
      ...(hasBudgets && { budgets }),
    },
  ];
}

export function claudeRows(spec: Spec): Row[] {
  return [...directRows(spec), ...oauthRows(spec), ...bedrockRows(spec), ...cliRows(spec)];
}
