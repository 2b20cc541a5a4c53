import * as v from "valibot";
import { parseCommand } from "../../src/directives/commands.js";
import type { JsonObject } from "../../src/json.js";
import { chatModelsIn } from "./chat-models.js";
import { modelHeldBy, sideModelHolders } from "./side-models.js";

export const OverridesSchema = v.strictObject({
  thinkingLevel: v.optional(v.string()),
  fastMode: v.optional(v.union([v.boolean(), v.literal("auto")])),
  verboseLevel: v.optional(v.string()),
  traceLevel: v.optional(v.string()),
  reasoningLevel: v.optional(v.string()),
});

const SenderSchema = v.strictObject({
  /** Each sender has a session of its own with each agent. */
  id: v.optional(v.string()),
  /** `external` (the default) is a messaging channel with reasoning previews; `webchat` is a gateway client. */
  channel: v.optional(v.picklist(["external", "webchat"])),
  /** The group on the messaging channel that the sender writes in. Its members share one session. */
  group: v.optional(v.pipe(v.string(), v.nonEmpty())),
  /** Whether the channel's allowlist has the sender, who is then also the owner. Default: true. */
  authorized: v.optional(v.boolean()),
  /** A gateway client's `operator.*` scope. Default: `admin`. */
  scope: v.optional(v.picklist(["admin", "write", "read"])),
});

/** OpenClaw's config. `agents.entries` is the one roster form, and a target converts it if it needs to. */
const ConfigSchema = v.record(v.string(), v.unknown());

const actor = { agent: v.optional(v.string()), sender: v.optional(SenderSchema) };
const wait = { waitSeconds: v.pipe(v.number(), v.minValue(0)) };

const AnswerSchema = v.strictObject({
  /** A list is streamed as one chunk per item. */
  text: v.optional(v.union([v.string(), v.array(v.string())])),
  reasoning: v.optional(v.string()),
  /** `probe` returns `output`, or fails with `error`. `exec` is the shell tool; no command is really run. */
  tool: v.optional(
    v.variant("name", [
      v.strictObject({
        name: v.literal("probe"),
        args: v.strictObject({ query: v.string() }),
        output: v.optional(v.string()),
        error: v.optional(v.string()),
      }),
      v.strictObject({ name: v.literal("exec"), args: v.strictObject({ command: v.string() }) }),
      v.strictObject({ name: v.literal("session_status"), args: v.strictObject({}) }),
    ]),
  ),
  error: v.optional(v.strictObject({ status: v.number(), message: v.string() })),
  /** Played on the same target after the request has arrived and before it is answered. */
  meanwhile: v.optional(v.union([v.strictObject(wait), v.strictObject({ send: v.string() })])),
});

/** One per model call, in order. A call past the end of the list is answered `ok`. */
const answers = v.optional(v.array(AnswerSchema));

const modelAndLevel = { model: v.optional(v.string()), thinking: v.optional(v.string()) };

/** Each kind of step, under the key that marks it. */
const STEP_KINDS = {
  send: v.strictObject({ send: v.string(), answers, ...actor }),
  /** The config changes to name this model. Stored overrides stay as they are. */
  model: v.strictObject({ model: v.string() }),
  /** The config is replaced. The model stays. */
  config: v.strictObject({ config: ConfigSchema }),
  /** `sessions.patch`, where null clears, and then the picker is read. `{}` only reads it. */
  pick: v.strictObject({
    pick: v.strictObject({
      thinkingLevel: v.nullish(v.string()),
      fastMode: v.nullish(v.union([v.boolean(), v.literal("auto")])),
      verboseLevel: v.nullish(v.string()),
    }),
    ...actor,
  }),
  /** A heartbeat with this prompt runs in the sender's session and is delivered to the sender. */
  heartbeat: v.strictObject({ heartbeat: v.string(), answers, ...actor }),
  /**
   * The sender sends `message` (default: `hello`), and the model calls `sessions_spawn` with these arguments.
   * The step's requests are the sub-agent's alone.
   */
  spawn: v.strictObject({
    spawn: v.strictObject({
      agentId: v.optional(v.string()),
      ...modelAndLevel,
      fastMode: OverridesSchema.entries.fastMode,
    }),
    message: v.optional(v.string()),
    ...actor,
  }),
  /** An isolated job of the agent's runs once. `stored` is what the job's own session has beforehand. */
  cron: v.strictObject({
    cron: v.strictObject({ ...modelAndLevel, stored: v.optional(OverridesSchema) }),
    ...actor,
  }),
  /** The payload is posted to `/hooks/NAME`: to `agent`, or to the path of one of `hooks.mappings`. */
  hook: v.strictObject({
    hook: v.string(),
    payload: v.optional(v.record(v.string(), v.unknown())),
    ...actor,
  }),
  waitSeconds: v.strictObject(wait),
  /** One question at this level through the agent command's `--thinking`, or through the `llm-task` tool. `default` names no level. */
  invoke: v.strictObject({
    invoke: v.picklist(["agent-cli", "llm-task"]),
    thinking: v.string(),
    answers,
    ...actor,
  }),
};

type StepKind = keyof typeof STEP_KINDS;

export type StepOf<Kind extends StepKind> = v.InferOutput<(typeof STEP_KINDS)[Kind]>;

export type Step = StepOf<StepKind>;

type KindedStep = { [Kind in StepKind]: { kind: Kind; step: StepOf<Kind> } }[StepKind];

/**
 * A step together with its kind. A `switch` on `kind` narrows `step`, and the linter refuses one that misses a kind.
 *
 * @example
 * const { kind, step } = kindOf(given);
 * if (kind === "send") console.log(step.send);
 */
export function kindOf(step: Step): KindedStep {
  const kind = Object.keys(STEP_KINDS).find((key) => Object.hasOwn(step, key));
  if (!kind) throw new TypeError(`Not a step: ${JSON.stringify(step)}`);

  return { kind, step } as KindedStep;
}

/** Choosing the schema by the marking key gives errors that name the wrong field, which a union's do not. */
export function stepSchemaWith<Extra = unknown>(extra: v.ObjectEntries): v.GenericSchema<Step & Extra> {
  const kinds = Object.entries<{ entries: v.ObjectEntries }>(STEP_KINDS).map(([key, { entries }]) => ({
    key,
    schema: v.strictObject({ ...entries, ...extra }),
  }));
  const anyKind = v.union(
    kinds.map(({ schema }) => schema),
    `a step needs one of the keys ${kinds.map(({ key }) => key).join(", ")}`,
  );
  const schema: v.GenericSchema = v.lazy(
    (step) => kinds.find(({ key }) => Object.hasOwn(Object(step) as object, key))?.schema ?? anyKind,
  );
  return schema as v.GenericSchema<Step & Extra>;
}

export const StepSchema = stepSchemaWith({});

/** The model that the test plugin provides: a reasoning model on OpenAI-compatible chat completions. */
export const TEST_MODEL = "test-plugin/model";

const TestPluginSchema = v.strictObject({
  /** What `resolveThinkingProfile` returns for the test model. */
  profile: v.optional(
    v.strictObject({
      levels: v.array(
        v.strictObject({ id: v.string(), label: v.optional(v.string()), rank: v.optional(v.number()) }),
      ),
      defaultLevel: v.optional(v.string()),
    }),
  ),
  /** What each legacy hook returns for the test model. */
  legacy: v.optional(
    v.strictObject({
      supportsXHighThinking: v.optional(v.boolean()),
      isBinaryThinking: v.optional(v.boolean()),
      resolveDefaultThinkingLevel: v.optional(v.string()),
    }),
  ),
  /** Plugin trace lines, recorded on every model turn. */
  traceLines: v.optional(v.array(v.string())),
});

export const SETUP_FIELDS = {
  /** `provider/model`. It is every agent's model, whatever the config says. */
  model: v.string(),
  config: v.optional(ConfigSchema),
  /** The overrides that the first sender's session has at the start, offered by the model or not. */
  stored: v.optional(OverridesSchema),
  /** The kind of credential for the model's provider. Default: `api-key`. */
  auth: v.optional(v.picklist(["api-key", "oauth"])),
  plugin: v.optional(TestPluginSchema),
  ...actor,
};

export const ScenarioSchema = v.strictObject({ ...SETUP_FIELDS, steps: v.array(StepSchema) });

export type Sender = v.InferOutput<typeof SenderSchema>;
export type Answer = v.InferOutput<typeof AnswerSchema>;
export type TestPlugin = v.InferOutput<typeof TestPluginSchema>;
export type Scenario = v.InferOutput<typeof ScenarioSchema>;

/** Who acts in a step: the step's own choice, else the scenario's, else the defaults. */
export function actorOf(
  scenario: Scenario,
  step?: Step,
): { agent: string; sender: Sender & Required<Omit<Sender, "group">> } {
  const own: { agent?: string; sender?: Sender } = step && ("agent" in step || "sender" in step) ? step : {};
  return {
    agent: own.agent ?? scenario.agent ?? "main",
    sender: {
      id: "first",
      channel: "external",
      authorized: true,
      scope: "admin",
      ...scenario.sender,
      ...own.sender,
    },
  };
}

export function answersOf(step: Step): Answer[] {
  return ("answers" in step ? step.answers : undefined) ?? [];
}

/** The config at the start, and each that replaces it. */
export function configsOf({ config = {}, steps }: Scenario): JsonObject[] {
  return [config, ...steps.flatMap((step) => ("config" in step ? [step.config] : []))];
}

/** For a step that may run on another model than its session's, what it is given. */
function sideInputOf(step: Step): object | undefined {
  if ("spawn" in step) return step.spawn;
  if ("cron" in step) return step.cron;
  if ("hook" in step) return step.payload ?? {};

  return "heartbeat" in step || ("send" in step && parseCommand(step.send)?.name === "compact")
    ? {}
    : undefined;
}

/** The models that a scenario names for its sub-agents, cron jobs, hooks, heartbeats and compaction. */
function sideModelsOf(scenario: Scenario): string[] {
  const inputs = scenario.steps.flatMap((step) => sideInputOf(step) ?? []);
  if (inputs.length === 0) return [];

  return [...configsOf(scenario).flatMap(sideModelHolders), ...inputs].flatMap(modelHeldBy);
}

/** The models that some turns use in place of the scenario's own. */
export function otherModelsOf(scenario: Scenario): string[] {
  const messages = scenario.steps.flatMap((step) => ("send" in step ? step.send : []));
  const inChats = configsOf(scenario).flatMap((config) => chatModelsIn(config, messages));

  return [...new Set([...sideModelsOf(scenario), ...inChats])].filter((model) => model !== scenario.model);
}

/** Every model that a scenario uses, in order. */
export function modelsOf(scenario: Scenario): string[] {
  return [
    scenario.model,
    ...scenario.steps.flatMap((step) => ("model" in step ? [step.model] : [])),
    ...otherModelsOf(scenario),
  ];
}
