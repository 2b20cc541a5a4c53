import { expect } from "vitest";
import { toHaveSent } from "./to-have-sent.js";

export type { ProviderFetch } from "../protocol/provider-fetch.js";
export type { Player, Target } from "../targets/target.js";
export { mockProviders, type MockedProviders } from "./mock-providers.js";
export { registerSuites, type SuiteOptions } from "./register-suites.js";

declare module "vitest" {
  interface Matchers<R extends void | Promise<void>, T> {
    /** Checks fields of a captured request, by default the last, by their dotted paths in its body. */
    toHaveSent(fields: Record<string, unknown>): R;
  }
}

expect.extend({ toHaveSent });
