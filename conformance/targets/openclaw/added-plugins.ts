import { TargetError } from "../target.js";
import type { Gateway } from "./gateway/gateway.js";
import { servesModels, type Plugin } from "./install/plugin.js";

/** The host started, but without a plugin that was added to it. */
export class PluginLoadError extends TargetError {}

function addedTo(gateway: Gateway): Plugin[] {
  return gateway.site.plugins.filter(({ bundled }) => !bundled);
}

/**
 * A provider plugin loads only when one of its models is used, so a broken one could go unnoticed. This loads those
 * that the user added, and gives the ones that register no provider.
 */
export async function loadAddedPlugins(gateway: Gateway): Promise<Plugin[]> {
  const silent: Plugin[] = [];
  for (const plugin of addedTo(gateway).filter(servesModels)) {
    const providers = await gateway.watch(gateway.call("loadProviders", plugin.id));
    if (providers.length === 0) silent.push(plugin);
  }
  return silent;
}

/** A run without a plugin that the user asked for would pass on what it never checked. */
export function assertPluginsLoaded(gateway: Gateway, silent: Plugin[]): void {
  for (const plugin of addedTo(gateway)) {
    const errors = gateway.log.loadErrorsOf(plugin.id);
    if (errors.length === 0 && !silent.includes(plugin)) continue;
    const cause = errors.join("\n") || "It registers none of the providers that its manifest names.";
    throw new PluginLoadError(
      `OpenClaw ${gateway.site.version} does not load the plugin ${plugin.id} from ${plugin.root}.\n${cause}`,
    );
  }
}
