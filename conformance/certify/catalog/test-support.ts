import type { JsonObject } from "../../../src/json.js";
import type { BySource, Listing } from "./model.js";

export const ROUTE = { baseUrl: "https://api.acme.example/v1", api: "openai-completions" };

export function listing(entries: BySource, provider = "acme", obstacles: string[] = []): Listing {
  return { provider, entries, obstacles };
}

/** A provider's entry with these rows. */
export function entry(...models: unknown[]): JsonObject {
  return { ...ROUTE, models };
}
