import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type * as Jiti from "jiti";
import { messageOf } from "../../../src/errors.js";
import type { JsonObject } from "../../../src/json.js";
import { shared } from "../../sandbox/contract.js";
import { runCatalogHook, type CatalogHooks } from "../../targets/openclaw/bridge/catalog-hook.js";
import { merged } from "../../targets/openclaw/gateway/merged.js";
import { ask, probeHook, type ProfileHook } from "../profile/probe.js";
import { LEGACY_HOOKS, LOADED_URL, type Attempt, type InspectorApi } from "./contract.js";
import { configWrittenBy, usualMethod, type AuthMethod } from "./onboard.js";
import { notingUnsetVariables } from "./unset-variables.js";

type Hooks = Partial<Record<"resolveThinkingProfile" | (typeof LEGACY_HOOKS)[number], ProfileHook>>;

interface Provider extends Hooks, CatalogHooks {
  aliases?: string[];
  hookAliases?: string[];
  auth?: AuthMethod[];
}

/** The exports of OpenClaw's plugin SDK that are used here. */
interface Sdk {
  resolvePluginProviders(query: object): Provider[];
  resolveClaudeThinkingProfile?(modelId: string): unknown;
}

let fromHost: NodeJS.Require;
let sdk: Sdk;
let pluginConfig: JsonObject;
let key: string;
let providers: Provider[];
let policyHook: ProfileHook | undefined;

function registeredAs(name: string): Provider | undefined {
  return providers.find(({ id }) => id.toLowerCase() === name);
}

function providerFor(name: string): Provider | undefined {
  return providers.find(({ id, aliases = [], hookAliases = [] }) =>
    [id, ...aliases, ...hookAliases].some((other) => other.toLowerCase() === name),
  );
}

/** The host has no public way to load this file, so it is loaded as the host would: by jiti, with the SDK in reach. */
async function loadPolicyHook(root: string, entries: string[]): Promise<ProfileHook | undefined> {
  const file = [...entries.map((entry) => dirname(entry)), ".", "dist"]
    .flatMap((folder) =>
      ["js", "mjs", "ts", "mts"].map((type) => join(root, folder, `provider-policy-api.${type}`)),
    )
    .find(existsSync);
  if (!file) return undefined;

  const { createJiti } = createRequire(import.meta.url)("jiti") as typeof Jiti;
  const sdkFolder = dirname(fromHost.resolve("openclaw/plugin-sdk/provider-model-shared"));
  const jiti = createJiti(file, { alias: { "openclaw/plugin-sdk": sdkFolder }, fsCache: false });
  return jiti.import<Hooks>(file).then(
    (exported) => exported.resolveThinkingProfile,
    (error: unknown) => () => {
      throw new Error(`the file does not load: ${messageOf(error)}`);
    },
  );
}

/** Offline, a catalog or a wizard may well fail or wait for ever. Neither is the plugin's fault. */
async function attempt(seconds: number, work: () => Promise<unknown>): Promise<Attempt> {
  const unset = new Set<string>();
  const late = setTimeout(seconds * 1000).then(() => Promise.reject(new Error(`no answer in ${seconds} s`)));
  const outcome = await notingUnsetVariables(unset, () => Promise.race([late, work()])).then(
    (value) => ({ value }),
    (error: unknown) => ({ failure: messageOf(error) }),
  );
  return { ...outcome, unset: [...unset] };
}

const methods: { [Name in keyof InspectorApi]: (...args: Parameters<InspectorApi[Name]>) => unknown } = {
  async loadHost(root) {
    fromHost = createRequire(join(root, "package.json"));
    const parts = ["provider-catalog-runtime", "provider-model-shared"].map(
      (name) =>
        import(pathToFileURL(fromHost.resolve(`openclaw/plugin-sdk/${name}`)).href) as Promise<object>,
    );
    sdk = Object.assign({}, ...(await Promise.all(parts))) as Sdk;
  },

  async loadPlugin({ id, root, bundled, setup, entries, apiKey }) {
    const entry = { enabled: true, config: setup?.config };
    const config = {
      plugins: { allow: [id], load: { paths: bundled ? [] : [root] }, entries: { [id]: entry } },
    };
    [pluginConfig, key] = [config, apiKey];
    providers = sdk.resolvePluginProviders({ config, env: process.env, onlyPluginIds: [id], activate: true });
    policyHook = await loadPolicyHook(root, entries);
    await fetch(LOADED_URL);
    return providers.map((provider) => provider.id.toLowerCase());
  },

  runCatalog: ({ provider, hook, config, seconds }) =>
    attempt(seconds, async () => {
      const registered = registeredAs(provider);
      return (
        registered && runCatalogHook({ ...registered, id: provider }, hook, merged(pluginConfig, config), key)
      );
    }),

  onboard: ({ provider, config, seconds }) =>
    attempt(seconds, async () => {
      const method = usualMethod(registeredAs(provider)?.auth);
      // Rows that a config has already would be kept, and taken for the plugin's own.
      return method && configWrittenBy(method, merged(pluginConfig, { ...config, models: {} }), key);
    }),

  inspect(context) {
    const provider: Hooks = providerFor(context.provider) ?? {};
    const legacy = LEGACY_HOOKS.flatMap((name) =>
      provider[name] ? [[name, ask(provider[name], context)]] : [],
    );
    return {
      ...probeHook((asked) => provider.resolveThinkingProfile?.(asked), context),
      legacy: Object.fromEntries(legacy) as object,
      hasHook: provider.resolveThinkingProfile !== undefined,
      policyFile: policyHook && ask(policyHook, context),
      sharedClaude: ask(({ modelId }) => sdk.resolveClaudeThinkingProfile?.(modelId), context),
    };
  },
};

const link = shared.thinkcheckLink!;
Object.assign(link.methods, methods);
await link.call("bridgeReady", undefined);
