import { closestTo } from "../config/suggest.js";
import type { Path } from "../json.js";
import type { Shape } from "./config-shape.js";
import { formatPath, type Fault } from "./finding.js";

const ON_AGENT = "agents.defaults or an agent's entry";
const ROW = "the model's row in models.providers";

/** Names that people give each setting. The first ones are real keys somewhere; `home` is where it is set. */
const FAMILIES: { names: string[]; home: string }[] = [
  {
    names: [
      "thinkingDefault",
      "thinking",
      "thinkingLevel",
      "think",
      "thinkLevel",
      "defaultThinking",
      "reasoningEffort",
    ],
    home: `thinkingDefault in ${ON_AGENT}, or params.thinking in agents.defaults.models["provider/model"]`,
  },
  {
    names: ["fastModeDefault", "fastMode", "fast", "fastDefault"],
    home: `fastModeDefault in an agent's entry, or params.fastMode in agents.defaults.models["provider/model"]`,
  },
  { names: ["verboseDefault", "verbose", "verboseLevel"], home: `verboseDefault in ${ON_AGENT}` },
  {
    names: ["reasoningDefault", "reasoning", "reasoningLevel"],
    home: `reasoningDefault in ${ON_AGENT} to show reasoning, or reasoning in ${ROW} to say that it can reason`,
  },
  { names: ["toolProgressDetail"], home: `it in ${ON_AGENT}` },
  { names: ["thinkingFormat"], home: `it in compat, in ${ROW}` },
  { names: ["supportedReasoningEfforts"], home: `it in compat, in ${ROW}` },
  { names: ["supportsReasoningEffort"], home: `it in compat, in ${ROW}` },
  { names: ["traceDefault", "traceLevel"], home: "it with /trace; no config key does" },
];

const squashed = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, "");

const FAMILY_BY_NAME = new Map(
  FAMILIES.flatMap((family) => family.names.map((name) => [squashed(name), family])),
);

/** Only long names are matched loosely. A short one is too often a letter away from an unrelated key. */
function familyOf(key: string): (typeof FAMILIES)[number] | undefined {
  const name = squashed(key);
  return FAMILY_BY_NAME.get((name.length > 11 && closestTo(name, FAMILY_BY_NAME.keys())) || name);
}

/** Keys of OpenClaw's that are a letter or two from one of ours. */
const LOOKALIKES = new Set(["mode", "model", "models", "agent", "tools"]);

/** The fault of a key that a shape does not list, if the key looks meant for one that matters here. */
export function strayKeyFault(key: string, shape: Shape, parent: Path): Fault | undefined {
  const { keys = {}, isOpen, isComplete } = shape;
  if (LOOKALIKES.has(key) && !isComplete) return undefined;

  const known = Object.keys(keys);
  const path = [...parent, key];
  const effect = isOpen ? "so it is ignored" : "so OpenClaw refuses the config";
  const severity = isOpen ? "warning" : "error";

  // Providers have params of their own with names such as `reasoning` and `think`.
  const family = isOpen && !/(?:default|level)$/i.test(key) ? undefined : familyOf(key);
  const meant = closestTo(squashed(key), known) ?? family?.names.find((name) => known.includes(name));
  if (meant) {
    const message = `${formatPath(path)} is not a known key, ${effect}.`;
    return { check: "misspelt-key", severity, path, message, fix: `Rename it to ${meant}.` };
  }
  if (isComplete) {
    const message = `${formatPath(path)} is not a known key, ${effect}.`;
    return { check: "unsupported-key", severity, path, message, fix: `Use only ${known.join(", ")}.` };
  }
  if (!family) return undefined;
  const message = `${key} does not belong in ${formatPath(parent) || "the top level"}, ${effect}.`;
  return { check: "misplaced-key", severity, path, message, fix: `Set ${family.home}.` };
}
