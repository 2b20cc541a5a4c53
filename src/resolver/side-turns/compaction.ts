import { valueAt, type Path } from "../../json.js";
import { DEFAULTS } from "../../models/agents.js";
import { readModelRef } from "../../models/model-ref.js";
import type { Context } from "../context.js";
import type { Layer } from "../layers.js";
import { resolveSetting } from "../resolution.js";
import {
  configuredLevel,
  configuredModel,
  inherited,
  sessionModel,
  type Caller,
  type Candidates,
  type Plan,
} from "./plan.js";

const COMPACTION: Path = [...DEFAULTS, "compaction"];
const LEVEL: Path = [...COMPACTION, "thinkingLevel"];

/** A bare id that the config does not know is a model of the session's provider. */
function ownModel(context: Context): Layer {
  const { index, agent, spec, model } = context;
  const layer = configuredModel(context, "model for compaction", "compaction.model", COMPACTION);
  const ref = layer.value === undefined ? undefined : readModelRef(index, agent, spec, layer.value);

  return ref?.by === "assumed" ? { ...layer, value: `${model.provider}/${ref.id}` } : layer;
}

function defaultLevels({ model }: Context): Candidates {
  const isLocalOllama = model.provider === "ollama" && !/[:-]cloud$/i.test(model.id);

  return [
    isLocalOllama && {
      name: "provider's default for compaction",
      rule: "compaction.ollama-off",
      value: "off",
    },
    { name: "default for compaction", rule: "compaction.default-level", value: "low" },
  ];
}

function levels({ context, session }: Caller, summariser: Context): Candidates {
  const ofSession = resolveSetting(context, "thinking", session);

  return [
    inherited(ofSession, "compaction.session-level"),
    valueAt(context.config, LEVEL) === "inherit" && inherited(ofSession, "compaction.inherit"),
    configuredLevel(context, "level for compaction", "compaction.level", LEVEL),
    ...defaultLevels(summariser),
  ];
}

export function planCompaction(caller: Caller): Plan {
  const { context } = caller;

  return {
    agent: context.agent,
    models: [ownModel(context), sessionModel(context, "compaction.model")],
    layers: (summariser) => ({ thinking: levels(caller, summariser) }),
  };
}
