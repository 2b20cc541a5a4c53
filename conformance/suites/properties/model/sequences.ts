import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { fieldMatches, fieldValue } from "../../../../src/releases/field-value.js";
import type { RuleId } from "../../../../src/spec/rules.js";
import type { Expectation } from "../../../comparison/expectation.js";
import { featureShowing } from "../../../comparison/fields.js";
import type { Feature } from "../../../protocol/capabilities.js";
import type { Scenario } from "../../../protocol/scenario.js";
import type { Claim } from "../../../runner/judge.js";
import { accountFor } from "../../../targets/reference/account.js";
import { layeredHome } from "../generators/layers.js";
import { anyModel } from "../generators/models.js";
import { probe } from "../generators/probe.js";
import { deliverySteps, providerSteps, sessionSteps, storedOverrides } from "../generators/steps.js";
import type { Property } from "../property.js";
import type { World } from "../world.js";
import { expectationsFrom } from "./expectations.js";

/** The target does what the reference does, in every field that it can show. */
function agrees(world: World, scenario: Scenario, observed: Feature[]): Claim {
  const isShown = ({ field }: Expectation): boolean => world.has(featureShowing(field));
  return {
    scenario,
    observed,
    async expect(seen) {
      const accounts = await accountFor(scenario, world.spec);
      // A session that cannot be seen may have parted from the reference's, by any rule that an earlier step used.
      const unseen: RuleId[] = [];
      return accounts.flatMap((account, step) => {
        const all = expectationsFrom(account, scenario.steps[step]!, world.settings).map((draft) => ({
          ...draft,
          via: [...(draft.via ?? []), ...unseen],
          step,
        }));
        const stored = all.filter(({ field }) => field.startsWith("session"));
        if (!world.has("session")) unseen.push(...new Set(stored.flatMap(({ rule, via }) => [rule, ...via])));
        // When a step stores the wrong thing, its wrong reply or model call only repeats that.
        const isWrong = ({ field, expected }: Expectation): boolean =>
          !fieldMatches(fieldValue(seen[step]!, field), expected);
        return (stored.filter(isShown).some(isWrong) ? stored : all).filter(isShown);
      });
    },
  };
}

function sessionClaims(world: World): Arbitrary<Claim> {
  return fc
    .tuple(layeredHome(world, ["thinking", "fast"]), sessionSteps(world))
    .map(([setup, steps]) => agrees(world, { ...setup, steps }, ["directives", "session"]));
}

function providerClaims(world: World): Arbitrary<Claim> {
  return fc
    .tuple(anyModel(world), storedOverrides(world), providerSteps(world))
    .map(([setup, stored, steps]) => {
      const used = world.models.filter(({ model }) =>
        steps.some((step) => "model" in step && step.model === model),
      );
      const config = [setup, ...used].find((model) => model.config)?.config;
      const scenario = {
        ...setup,
        ...(config && { config }),
        ...(stored && { stored }),
        steps: [...steps, probe()],
      };
      return agrees(world, scenario, ["requests"]);
    });
}

function deliveryClaims(world: World): Arbitrary<Claim> {
  return deliverySteps(world).map((steps) => agrees(world, { ...world.home, steps }, ["replies"]));
}

export const SEQUENCE_PROPERTIES: Property[] = [
  {
    id: "model/delivery",
    rules: [
      "verbose.tool-summary",
      "verbose.tool-output",
      "reasoning.message",
      "reasoning.hidden",
      "reasoning.stream",
    ],
    share: 0.2,
    claims: deliveryClaims,
  },
  {
    id: "model/sessions",
    rules: ["directive.only-stores", "order.inline", "order.session", "session.query", "picker.in-sync"],
    share: 0.4,
    claims: sessionClaims,
  },
  {
    id: "model/providers",
    rules: ["order.provider", "order.fallback", "remap.by-rank", "think.unsupported"],
    share: 0.5,
    claims: providerClaims,
  },
];
