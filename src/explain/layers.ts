import { withoutUndefined } from "../json.js";
import type { Answer } from "../releases/release-turns.js";
import type { Scope } from "../releases/scope.js";
import type { Layer } from "../resolver/layers.js";
import type { Reason, Resolution } from "../resolver/resolution.js";
import type { Turn } from "../resolver/turn.js";
import type { RuleId } from "../spec/rules.js";
import { SETTINGS, type Setting } from "../spec/settings.js";
import { formatPath } from "../validate/finding.js";

export interface ExplainedLayer extends Omit<Layer, "path"> {
  won: boolean;
  /** Only for a key that the config has. With no `value`, the key's is not valid. */
  path?: string;
  /** Only for a config that was read from a file. */
  file?: string;
  line?: number;
}

export type ExplainedLayers = Partial<Record<Setting, ExplainedLayer[]>>;

export function explainLayer(
  { loaded }: Scope,
  { name, rule, value, path }: Layer,
  won: boolean,
): ExplainedLayer {
  const position = path && loaded?.locate(path);

  return withoutUndefined({
    name,
    rule,
    value,
    won,
    path: path && formatPath(path),
    file: position?.file,
    line: position?.line,
  });
}

function explainLayers(scope: Scope, { layers, winner }: Resolution): ExplainedLayer[] {
  return layers.map((layer) => explainLayer(scope, layer, layer === winner));
}

function isInPlay(setting: Setting, { directives, settings }: Turn): boolean {
  const aboveFallback = settings[setting].layers.slice(0, -1);

  return (
    setting === "thinking" ||
    directives.some((directive) => directive.setting === setting) ||
    aboveFallback.some(({ value, path }) => value ?? path)
  );
}

/** The layers of thinking, and of each other setting that something sets. */
export function layersInPlay(scope: Scope, turn: Answer): ExplainedLayers {
  const settings = SETTINGS.filter((setting) => isInPlay(setting, turn));

  const layers: ExplainedLayers = Object.fromEntries(
    settings.map((setting) => [setting, explainLayers(scope, turn.settings[setting])]),
  );

  // The last layer is the model's own default.
  if (turn.basis === "unknown") layers.thinking?.pop();
  return layers;
}

/** Rules whose work shows neither in a setting's layers nor in the request. */
const UNSEEN_RULES: RuleId[] = [
  "remap.keeps-stored",
  "remap.rewrites-stored",
  "order.inline-default",
  "fast.no-effect",
  "fast.auto-cutoff",
  "fast.auto-seconds",
];

/** The reasons that add to what a setting's layers and the request show. */
export function furtherReasons(setting: Setting, { why, settings }: Turn): Reason[] {
  const { remapReason } = settings[setting];

  return why.filter(
    (reason) => reason === remapReason || (reason.setting === setting && UNSEEN_RULES.includes(reason.rule)),
  );
}
