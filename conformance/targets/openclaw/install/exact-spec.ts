import semver from "semver";
import { cachedPlugins } from "./cache-entries.js";
import { lookUpVersion, RegistryError, type Progress } from "./npm.js";

function parts(spec: string): { name: string; wanted: string } {
  const [name = spec, wanted = "latest"] = spec.split(/(?<=.)@/);
  return { name, wanted };
}

/** The newest cached version in a range. For a tag, whose version is not known offline, it is the newest of all. */
function newestCached(name: string, wanted: string): string | null {
  const versions = cachedPlugins()
    .map((entry) => parts(entry.name))
    .flatMap((cached) => (cached.name === name ? [cached.wanted] : []));
  const range = semver.validRange(wanted);
  return semver.maxSatisfying(versions, range ?? "*", { includePrerelease: !range && wanted !== "latest" });
}

/** The `NAME@VERSION` that an npm name stands for. A tag or a range is looked up each time, since it moves. */
export async function exactSpec(spec: string, onProgress: Progress): Promise<string> {
  const { name, wanted } = parts(spec);
  if (semver.valid(wanted) === wanted) return spec;
  try {
    return `${name}@${await lookUpVersion(`${name}@${wanted}`)}`;
  } catch (error) {
    const cached = error instanceof RegistryError && error.isOffline && newestCached(name, wanted);
    if (!cached) throw error;
    onProgress(`npm's registry cannot be reached, so ${spec} is taken to be the cached ${cached}.`);
    return `${name}@${cached}`;
  }
}
