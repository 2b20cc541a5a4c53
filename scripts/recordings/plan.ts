import { catalogOf, isRetired, openHost, pluginOf, type Host } from "../../conformance/record/host.js";
import { needsList } from "../../conformance/record/made-up-lists.js";
import type { Studio } from "../../conformance/record/studio.js";
import { officialPackages } from "../../conformance/targets/openclaw/gateway/official-plugins.js";
import { providerOf } from "../../conformance/targets/openclaw/gateway/settings.js";
import type { RecordingKey } from "../../src/releases/recordings/own.js";
import { inRange } from "../../src/spec/releases.js";

/** The official provider plugins that are recorded, newest first. Each loads on the release of its version, and later. */
const OFFICIAL_PLUGINS = [
  "@openclaw/deepseek-provider@2026.9.5",
  "@openclaw/featherless-provider@2026.9.5",
  "@openclaw/mistral-provider@2026.9.5",
  "@openclaw/qwen-provider@2026.9.4",
  "@openclaw/qwen-provider@2026.8.1-beta.3",
  "@openclaw/stepfun-provider@2026.6.35",
];

/** Models in wide use that a release may serve although it does not list them. */
const UNLISTED = {
  anthropic: "claude-opus-4-7 claude-opus-4-6 claude-sonnet-4-6 claude-sonnet-4-5 claude-haiku-4-5",
  google: `gemini-2.5-pro gemini-2.5-flash gemini-2.5-flash-lite gemini-3-flash-preview gemini-3.1-pro-preview
    gemini-3.1-flash-lite gemma-4-26b-a4b-it`,
  openai: "gpt-5.5 gpt-5.4 gpt-5.4-mini",
};

export async function hostToShip(version: string): Promise<Host> {
  const target = `openclaw@${version}`;
  const bare = await openHost(target, [], console.error);
  const wanted = [...officialPackages(bare.release)].filter(([provider]) => !pluginOf(bare, provider));
  const specs = [...new Set(wanted.map(([, name]) => name))].flatMap((name) => {
    const fits = (spec: string): boolean =>
      spec.startsWith(`${name}@`) && inRange(version, { since: spec.slice(name.length + 1) });
    return OFFICIAL_PLUGINS.find(fits) ?? [];
  });

  return openHost(target, specs, console.error);
}

/** Each model with a key, and OpenAI's also with a subscription, which takes them to another host. */
export async function keysToShip(host: Host, studio: Studio): Promise<RecordingKey[]> {
  const unlisted = Object.entries(UNLISTED)
    .filter(([provider]) => pluginOf(host, provider))
    .flatMap(([provider, ids]) => ids.split(/\s+/).map((id) => `${provider}/${id}`));
  const models = [...new Set([...(await catalogOf(host, host.plugins, studio)), ...unlisted])];
  const keys = models
    .filter((model) => !isRetired(host, model))
    .map((model): RecordingKey => ({ release: host.release.version, model, auth: "api-key", setup: {} }));
  const listed = keys.filter((key) => !needsList(key));
  const subscribed = keys.filter(({ model }) => providerOf(model) === "openai");

  return [...listed, ...subscribed.map((key): RecordingKey => ({ ...key, auth: "oauth" }))];
}
