import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { valueAt } from "../../../src/json.js";
import { inRange, isModern } from "../../../src/spec/releases.js";
import { modelsOf, type Scenario } from "../../protocol/scenario.js";
import { TEST_PROVIDER } from "./bridge/contract.js";
import { providerOf } from "./gateway/config.js";
import type { Plugin } from "./install/plugin.js";

/** Loaded in every gateway, because another plugin means another start. These are the ones that the page names. */
const USUAL_PLUGINS = new Set([
  "anthropic",
  "openai",
  "google",
  "minimax",
  "ollama",
  "openrouter",
  "deepseek",
  "zai",
  "moonshot",
  "kimi",
  "llm-task",
]);

/** Providers whose levels the oldest gateways read from a policy file, whichever plugins are loaded. */
const PICKER_PROVIDERS = new Set(["anthropic", "openai", "openai-codex", "deepseek", "openrouter", "custom"]);

function hasPolicyFile({ bundled, root }: Plugin): boolean {
  const file = join(root, "provider-policy-api.js");
  return (
    Boolean(bundled) && existsSync(file) && readFileSync(file, "utf8").includes("resolveThinkingProfile")
  );
}

/** Older gateways load provider plugins with their first turn. Until then only a bundled policy file gives levels. */
function pickerNeedsTurn(provider: string, version: string, available: Plugin[]): boolean {
  if (isModern(version)) return false;
  if (inRange(version, { before: "2026.5.12-alpha" })) return !PICKER_PROVIDERS.has(provider);
  return available.some((plugin) => plugin.providers.includes(provider) && !hasPolicyFile(plugin));
}

export function pluginsFor(scenario: Scenario, available: Plugin[]): Plugin[] {
  const used = modelsOf(scenario).map(providerOf);
  return available.filter(
    ({ id, bundled, providers }) =>
      !bundled || USUAL_PLUGINS.has(id) || providers.some((name) => used.includes(name)),
  );
}

export function whyNot(scenario: Scenario, version: string, available: Plugin[]): string | undefined {
  const configs = [scenario, ...scenario.steps].map((holder) =>
    "config" in holder ? holder.config : undefined,
  );
  const usesPicker = scenario.steps.some((step) => "pick" in step);
  for (const provider of modelsOf(scenario).map(providerOf)) {
    if (provider.startsWith("amazon-bedrock")) return "Bedrock's SDK speaks HTTP/2, which is not intercepted";
    if (usesPicker && pickerNeedsTurn(provider, version, available)) {
      return `the picker of OpenClaw ${version} shows a plugin's levels only if an earlier turn left that plugin loaded`;
    }
    const served =
      provider === TEST_PROVIDER ||
      available.some(({ providers }) => providers.includes(provider)) ||
      configs.some((config) => valueAt(config, ["models", "providers", provider, "baseUrl"]));
    if (!served)
      return `OpenClaw ${version} does not bundle the ${provider} provider; add its plugin with --plugin`;
  }
  return undefined;
}
