import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Jiti from "jiti";
import { messageOf } from "../../../src/errors.js";
import { isObject, listAt, valueAt, type JsonObject } from "../../../src/json.js";
import { shared } from "../../sandbox/contract.js";
import { ask, probeHook, type ProfileHook } from "../profile/probe.js";
import { LEGACY_HOOKS, type InspectorApi } from "./contract.js";

type Hooks = Partial<Record<"resolveThinkingProfile" | (typeof LEGACY_HOOKS)[number], ProfileHook>>;

interface Provider
  extends Hooks, Partial<Record<"staticCatalog" | "catalog", { run(context: object): unknown }>> {
  id: string;
  aliases?: string[];
  hookAliases?: string[];
}

/** The exports of OpenClaw's plugin SDK that are used here. */
interface Sdk {
  resolvePluginProviders(query: object): Provider[];
  resolveClaudeThinkingProfile?(modelId: string): unknown;
}

let fromHost: NodeJS.Require;
let sdk: Sdk;
let config: JsonObject;
let providers: Provider[];
let policyHook: ProfileHook | undefined;

function providerFor(name: string): Provider | undefined {
  return providers.find(({ id, aliases = [], hookAliases = [] }) =>
    [id, ...aliases, ...hookAliases].some((other) => other.toLowerCase() === name),
  );
}

/** The host has no public way to load this file, so it is loaded as the host would: by jiti, with the SDK in reach. */
async function loadPolicyHook(root: string): Promise<ProfileHook | undefined> {
  const manifest: unknown = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const entries = ["runtimeExtensions", "extensions"].flatMap((key) => listAt(manifest, ["openclaw", key]));
  const file = [...entries.map((entry) => dirname(String(entry))), ".", "dist"]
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

const methods: { [Name in keyof InspectorApi]: (...args: Parameters<InspectorApi[Name]>) => unknown } = {
  async loadHost(root) {
    fromHost = createRequire(join(root, "package.json"));
    const parts = ["provider-catalog-runtime", "provider-model-shared"].map(
      (name) =>
        import(pathToFileURL(fromHost.resolve(`openclaw/plugin-sdk/${name}`)).href) as Promise<object>,
    );
    sdk = Object.assign({}, ...(await Promise.all(parts))) as Sdk;
  },

  async loadPlugin({ id, root, bundled }) {
    config = {
      plugins: { allow: [id], load: { paths: bundled ? [] : [root] }, entries: { [id]: { enabled: true } } },
    };
    providers = sdk.resolvePluginProviders({ config, env: process.env, onlyPluginIds: [id], activate: true });
    if (existsSync(join(root, "package.json"))) policyHook = await loadPolicyHook(root);
    return providers.map((provider) => provider.id.toLowerCase());
  },

  async runCatalog({ provider, hook, apiKey }) {
    const credential = (): object => ({ apiKey, discoveryApiKey: apiKey, mode: "api_key", source: "env" });
    const result = await providerFor(provider)?.[hook]?.run({
      config,
      env: process.env,
      agentDir: homedir(),
      resolveProviderApiKey: credential,
      resolveProviderAuth: credential,
    });
    const entry = valueAt(result, ["provider"]);
    return isObject(entry) ? { [provider]: entry } : (valueAt(result, ["providers"]) ?? {});
  },

  inspect(context) {
    const provider: Hooks = providerFor(context.provider) ?? {};
    const legacy = LEGACY_HOOKS.flatMap((name) =>
      provider[name] ? [[name, ask(provider[name], context)]] : [],
    );
    return {
      ...probeHook((asked) => provider.resolveThinkingProfile?.(asked), context),
      legacy: Object.fromEntries(legacy) as object,
      policyFile: policyHook && ask(policyHook, context),
      sharedClaude: ask(({ modelId }) => sdk.resolveClaudeThinkingProfile?.(modelId), context),
    };
  },
};

const link = shared.thinkcheckLink!;
Object.assign(link.methods, methods);
await link.call("bridgeReady", undefined);
