import type { JsonObject } from "../../../src/json.js";
import { THINKING_LEVELS } from "../../../src/spec/levels.js";
import type { Spec } from "../../../src/spec/revisions.js";
import { hasTrait } from "../../../src/spec/traits.js";
import type { Target } from "../../targets/target.js";
import { isInConfig, sourceOf } from "../catalog/model.js";
import { routeOf } from "../catalog/route.js";
import type { InspectedModel } from "../inspect/inspect-plugin.js";
import { conversation } from "./conversation.js";
import { converse } from "./converse.js";
import { liftClamp } from "./lift-clamp.js";
import { readMenu } from "./read-menu.js";
import type { Measurement } from "./subject.js";
import { withTellingFields } from "./telling-fields.js";
import type { VendorContract } from "./vendor-contract.js";

/** Gives a config that the host takes. Where they can, a plugin's models have the same ones, and so share reloads. */
export type ConfigSource = () => Promise<JsonObject | undefined>;

/** One model on one host. */
export interface Trial {
  target: Target;
  spec: Spec;
  model: InspectedModel;
  contract: VendorContract;
  /** Whether it gets the long conversation. */
  isLong: boolean;
  configs: Record<"asOnboarded" | "declaring" | "lifting", ConfigSource>;
}

async function measureWith(trial: Trial, isDeclared: boolean): Promise<Measurement> {
  const { target, spec, model, contract, isLong, configs } = trial;
  const setup = {
    model: model.ref,
    config: await (isDeclared ? configs.declaring() : configs.asOnboarded()),
  };
  const picker = await readMenu(target, setup, model, spec);

  const levels = THINKING_LEVELS.filter((level) => picker.thinkingLevels.some(({ id }) => id === level));
  const hasTools = !hasTrait(spec.release, "losesPluginTools");
  const turns = conversation(levels, isLong).map((turn) => ({
    ...turn,
    callsTool: hasTools && turn.callsTool,
  }));
  const transcript = withTellingFields(await converse(target, setup, turns), contract);

  return { ...transcript, picker, isDeclared, unclamped: {} };
}

/** A host takes a model whose row it has not seen for one that cannot reason, and it sees no online list here. */
function isServed({ model }: Trial, { sendings, picker }: Measurement): boolean {
  const isRowUnseen = !model.row || (sourceOf(model) === "catalog" && model.row.reasoning === true);

  return sendings.length > 0 && (!isRowUnseen || picker.thinkingLevels.length > 1);
}

function byItself(target: Target): Target {
  return {
    ...target,
    open: (scenario, providerFetch) => target.open(scenario, providerFetch, { alone: true }),
  };
}

/** A config can change the payload, so a model is declared only if the host needs that. */
async function measureAsServed(trial: Trial): Promise<Measurement> {
  const { model, target } = trial;
  let measurement = await measureWith(trial, false);
  if (!isServed(trial, measurement) && !isInConfig(model) && routeOf(model))
    measurement = await measureWith(trial, true);
  if (measurement.sendings.length > 0) return measurement;

  // Beside other models, what stopped this one cannot be traced to it.
  return measureWith({ ...trial, target: byItself(target), isLong: false }, measurement.isDeclared);
}

/** Reads the model's menu and talks to it at each level. */
export async function measure(trial: Trial): Promise<Measurement> {
  const measurement = await measureAsServed(trial);

  return { ...measurement, unclamped: await liftClamp(trial, measurement.sendings) };
}
