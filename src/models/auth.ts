import { objectAt, stringAt, valueAt, type JsonObject } from "../json.js";

/** The kind of credential that a provider is called with. */
export type Auth = "api-key" | "oauth";

/** OAuth when that is the only kind of credential that the config's profiles have for the provider. */
export function configuredAuth(config: JsonObject, provider: string): Auth {
  const modes = Object.values(objectAt(config, ["auth", "profiles"]))
    .filter((profile) => stringAt(profile, ["provider"])?.toLowerCase() === provider)
    .map((profile) => valueAt(profile, ["mode"]));
  return modes.length > 0 && modes.every((mode) => mode === "oauth" || mode === "token")
    ? "oauth"
    : "api-key";
}
