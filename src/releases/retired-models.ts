import { splitRef } from "../models/catalog.js";
import { providerFacts } from "./recordings/shipped.js";
import type { Scope } from "./scope.js";

export interface Retirement {
  message: string;
  fix: string;
}

/** Set for a `provider/model` that the release will not start with, wherever a config names it. */
export function retirementOf(
  { release: { version }, asksPage }: Scope,
  name: string,
): Retirement | undefined {
  const ref = asksPage ? undefined : splitRef(name.toLowerCase());
  const retired = ref && providerFacts(version, ref.provider)?.retired;
  const entry = retired?.find(({ id, when }) => id.toLowerCase() === ref?.id && !when);
  if (!entry) return undefined;

  return {
    message: `OpenClaw ${version} has retired ${name}, and refuses a config that names it.`,
    fix: `Use ${entry.replacedBy ?? "another model"}.`,
  };
}
