import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "../../../src/json.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { Scenario } from "../../protocol/scenario.js";
import { referenceTarget } from "../../targets/reference/index.js";
import type { Target } from "../../targets/target.js";

/** Gives the body to send in place of the reference's, or nothing to make no request. */
type Rewrite = (body: JsonObject, scenario: Scenario) => JsonObject | undefined;

/** The reference, with its requests rewritten on their way to the provider. */
export function rewriting(spec: Spec, rewrite: Rewrite): Target {
  const reference = referenceTarget(spec);

  return {
    ...reference,
    open: (scenario, providerFetch) =>
      reference.open(scenario, async (request) => {
        const body = rewrite((await request.json()) as JsonObject, scenario);
        if (!body) return new Response(null, { status: 400 });

        return providerFetch(new Request(request.url, { method: "POST", body: JSON.stringify(body) }));
      }),
  };
}

/** The reference, but for the request of one scenario. */
export function changing(spec: Spec, changed: Scenario, body: JsonObject | undefined): Target {
  return rewriting(spec, (own, scenario) => (isDeepStrictEqual(scenario, changed) ? body : own));
}
