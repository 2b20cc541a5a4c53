import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeOutput } from "../../conformance/files/output-file.js";
import { pluginOf, type Host } from "../../conformance/record/host.js";
import { factsIn } from "../../conformance/record/manifests.js";
import { officialPackages } from "../../conformance/targets/openclaw/gateway/official-plugins.js";
import { idOf, providerOf } from "../../conformance/targets/openclaw/gateway/settings.js";
import { packagePath } from "../../src/package-root.js";
import { ownFolder, readOwnFile, type OwnRecording } from "../../src/releases/recordings/own.js";
import { RECORDING_VERSION, type ProviderFacts } from "../../src/releases/recordings/recording.js";
import {
  recordedReleases,
  type ShippedIndex,
  type ShippedProvider,
} from "../../src/releases/recordings/shipped.js";
import { sameJson } from "../../src/same-json.js";
import { byRelease } from "../../src/spec/releases.js";
import { fileText, withAddition } from "./store.js";

function readJson(file: string): unknown {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** Those that were made with no config, and with the plugins of this host and no other. */
function measuredOn(host: Host): OwnRecording[] {
  const folder = ownFolder(host.release.version);
  const files = existsSync(folder) ? readdirSync(folder) : [];

  return files
    .flatMap((name) => readOwnFile(join(folder, name)) ?? [])
    .filter(({ recording }) => !recording.fromMadeUpList)
    .filter(({ key, plugins }) => {
      const plugin = pluginOf(host, providerOf(key.model));
      const roots = plugins.map(({ root }) => root);
      return plugin && sameJson(key.setup, {}) && sameJson(roots, plugin.bundled ? [] : [plugin.root]);
    });
}

function factsByProvider(host: Host): Map<string, ProviderFacts> {
  const official = officialPackages(host.release);
  const facts = new Map(
    [...official].map(([provider, name]): [string, ProviderFacts] => [provider, { package: name }]),
  );

  for (const plugin of host.plugins) {
    for (const provider of plugin.providers) {
      facts.set(provider, {
        ...(!plugin.bundled && facts.get(provider)),
        ...factsIn(plugin, provider, host.release.version),
      });
    }
  }
  return facts;
}

/** Adds what has been recorded of a release, and what its manifests say, to `recordings/`. Gives how many models. */
export function shipRelease(host: Host): number {
  const release = host.release.version;
  const measured = measuredOn(host);
  if (measured.length === 0 && !recordedReleases().includes(release)) return 0;

  const facts = factsByProvider(host);
  for (const provider of facts.keys()) {
    const file = packagePath("recordings", "providers", `${provider}.json`);
    const old = (readJson(file) as ShippedProvider | undefined) ?? { facts: [], recordings: [] };
    const models = measured
      .filter(({ key }) => providerOf(key.model) === provider)
      .map(({ key, recording }) => ({ id: idOf(key.model), auth: key.auth, recording }));
    writeOutput(file, fileText(withAddition(old, { release, facts: facts.get(provider), models })));
  }

  const file = packagePath("recordings", "index.json");
  const old = readJson(file) as ShippedIndex;
  const index: ShippedIndex = {
    version: RECORDING_VERSION,
    releases: [...new Set([...old.releases, release])].sort(byRelease),
    providers: [...new Set([...old.providers, ...facts.keys()])].sort(),
  };
  writeOutput(file, `${JSON.stringify(index, undefined, 2)}\n`);
  return measured.length;
}
