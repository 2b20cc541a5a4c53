import type { JsonObject } from "../json.js";

/** The param that is merged into a request's body. It has two spellings. */
export function extraBodyOf(params: JsonObject): unknown {
  return params.extra_body ?? params.extraBody;
}

/** The tier that the config names, in either spelling. */
export function serviceTierOf(params: JsonObject): unknown {
  return params.serviceTier ?? params.service_tier;
}
