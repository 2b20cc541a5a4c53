import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { valueAt } from "../../../src/json.js";
import { PROVIDER_IDS } from "../../../src/models/provider-ids.js";
import { hasTrait } from "../../../src/spec/traits.js";
import { answersOf, modelsOf, type Scenario, type Step } from "../../protocol/scenario.js";
import { PROBE_TOOL, TEST_PROVIDER } from "./bridge/contract.js";
import { officialPackageFor } from "./gateway/official-plugins.js";
import { providerOf } from "./gateway/settings.js";
import type { Plugin } from "./install/plugin.js";
import type { Release } from "./install/release.js";
import { whyUnserved } from "./unserved-models.js";

function hasPolicyFile({ bundled, root }: Plugin): boolean {
  const file = join(root, "provider-policy-api.js");
  return (
    Boolean(bundled) && existsSync(file) && readFileSync(file, "utf8").includes("resolveThinkingProfile")
  );
}

function pickerNeedsTurn(provider: string, version: string, available: Plugin[]): boolean {
  if (provider === TEST_PROVIDER) return hasTrait(version, "turnsUnloadPlugins");
  return (
    hasTrait(version, "pickerNeedsTurn") &&
    available.some((plugin) => plugin.providers.includes(provider) && !hasPolicyFile(plugin))
  );
}

/** The providers that have rules are loaded in every gateway, because another plugin means another start. */
export function pluginsFor(scenario: Scenario, available: Plugin[]): Plugin[] {
  const wanted = [...PROVIDER_IDS, ...modelsOf(scenario).map(providerOf)].filter((name) => !isBedrock(name));
  return available.filter(
    ({ id, bundled, setup, providers }) =>
      !bundled || setup || id === "llm-task" || providers.some((name) => wanted.includes(name)),
  );
}

function usesPluginTool(step: Step): boolean {
  const isLlmTask = "invoke" in step && step.invoke === "llm-task";
  return isLlmTask || answersOf(step).some(({ tool }) => tool?.name === PROBE_TOOL);
}

function isBedrock(provider: string): boolean {
  return provider.startsWith("amazon-bedrock");
}

export function whyNot(
  scenario: Scenario,
  release: Pick<Release, "version" | "root">,
  available: Plugin[],
): string | undefined {
  const { version } = release;
  const configs = [scenario, ...scenario.steps].map((holder) =>
    "config" in holder ? holder.config : undefined,
  );
  const usesPicker = scenario.steps.some((step) => "pick" in step);
  if (hasTrait(version, "losesPluginTools") && scenario.steps.some(usesPluginTool)) {
    return `OpenClaw ${version} does not give agents the tools of plugins`;
  }
  for (const model of modelsOf(scenario)) {
    const provider = providerOf(model);
    const isDeclared = configs.some((config) =>
      valueAt(config, ["models", "providers", provider, "baseUrl"]),
    );
    if (isBedrock(provider)) return "Bedrock's SDK speaks HTTP/2, which is not intercepted";
    if (usesPicker && pickerNeedsTurn(provider, version, available)) {
      return `the picker of OpenClaw ${version} shows a plugin's levels only if an earlier turn left that plugin loaded`;
    }
    if (isDeclared || provider === TEST_PROVIDER) continue;

    if (!available.some(({ providers }) => providers.includes(provider))) {
      const plugin = officialPackageFor(release, provider) ?? "PACKAGE";
      return `OpenClaw ${version} does not bundle the ${provider} provider; add its plugin with --plugin ${plugin}`;
    }
    const unserved = whyUnserved(model, version);
    if (unserved) return unserved;
  }
  return undefined;
}
