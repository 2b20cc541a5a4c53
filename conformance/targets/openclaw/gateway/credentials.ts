import { listAt, objectAt, valueAt, type JsonObject } from "../../../../src/json.js";
import type { Plugin } from "../install/plugin.js";

export const FAKE_KEY = "thinkcheck-fake-key";

const YEAR_2100 = 4_102_444_800_000;

function keyVariable({ manifest }: Plugin, provider: string): string | undefined {
  // A manifest may spell the id in any case.
  const isProvider = (id: unknown): boolean => String(id).toLowerCase() === provider;
  const setup = listAt(manifest, ["setup", "providers"]).find((entry) => isProvider(valueAt(entry, ["id"])));
  const written = Object.keys(objectAt(manifest, ["providerAuthEnvVars"])).find(isProvider) ?? provider;
  const names = [...listAt(setup, ["envVars"]), ...listAt(manifest, ["providerAuthEnvVars", written])].map(
    String,
  );
  return names.find((name) => name.endsWith("API_KEY")) ?? names[0];
}

/** A fake key in the variable that each provider's manifest names. */
export function keyEnvironment(plugins: Plugin[]): Record<string, string> {
  const names = plugins.flatMap((plugin) => plugin.providers.flatMap((id) => keyVariable(plugin, id) ?? []));
  return Object.fromEntries(names.map((name) => [name, FAKE_KEY]));
}

/** The fake keys, and over them the variables that were set up for these plugins. */
export function pluginEnvironment(plugins: Plugin[]): Record<string, string> {
  return plugins.reduce((env, { setup }) => ({ ...env, ...setup?.env }), keyEnvironment(plugins));
}

/** OpenClaw tells Anthropic's tokens by their prefix, and reads the ChatGPT account from a token's claims. */
function accessToken(provider: string): string {
  if (provider === "anthropic") return `sk-ant-oat01-${FAKE_KEY}`;
  const claims = {
    exp: YEAR_2100 / 1000,
    "https://api.openai.com/auth": { chatgpt_account_id: "thinkcheck" },
  };
  const parts = [{ alg: "none" }, claims].map((part) =>
    Buffer.from(JSON.stringify(part)).toString("base64url"),
  );
  return [...parts, "unsigned"].join(".");
}

/** The auth profile that a provider needs because no variable can carry its credential, if it needs one. */
export function profileFor(provider: string, oauth: boolean, plugins: Plugin[]): JsonObject | undefined {
  if (oauth) {
    return { type: "oauth", provider, access: accessToken(provider), refresh: FAKE_KEY, expires: YEAR_2100 };
  }
  const owner = plugins.find(({ manifest }) => listAt(manifest, ["providers"]).includes(provider));
  return owner && !keyVariable(owner, provider) ? { type: "api_key", provider, key: FAKE_KEY } : undefined;
}
