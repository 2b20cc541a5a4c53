import { listAt, valueAt } from "../../../../src/json.js";
import type { Plugin } from "../install/plugin.js";

export const FAKE_KEY = "thinkcheck-fake-key";

function keyVariables({ manifest, providers }: Plugin): unknown[] {
  return providers.map((provider) => {
    const setup = listAt(manifest, ["setup", "providers"]).find(
      (entry) => valueAt(entry, ["id"]) === provider,
    );
    const names = [...listAt(setup, ["envVars"]), ...listAt(manifest, ["providerAuthEnvVars", provider])];
    return names.find((name) => String(name).endsWith("API_KEY")) ?? names[0];
  });
}

/** A fake key in the variable that each provider's manifest names. */
export function keyEnvironment(plugins: Plugin[]): Record<string, string> {
  const names = plugins.flatMap(keyVariables).filter((name) => typeof name === "string");
  return Object.fromEntries(names.map((name) => [name, FAKE_KEY]));
}
