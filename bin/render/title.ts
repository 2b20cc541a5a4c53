import { basename } from "node:path";
import type { LoadedConfig } from "../../src/config/read-config.js";
import type { ReleaseSource } from "../../src/releases/choose-release.js";
import type { Heading } from "../../src/releases/heading.js";

/** The config that an answer rests on. With none it rests on OpenClaw's defaults, which the reader may not expect. */
export function describeConfig({ configFile, stateDirs }: LoadedConfig): string {
  return configFile ?? `no config in ${stateDirs[0]}`;
}

export function describeSource(source: ReleaseSource, { configFile = "the config" }: LoadedConfig): string {
  const words: Record<ReleaseSource, string> = {
    option: "as named",
    target: "the target",
    installed: "installed",
    config: `from ${basename(configFile)}`,
    newest: "the newest recorded",
    spec: "the page's own",
  };
  return words[source];
}

/** Whose answer it is: a release's, with how that release was chosen, or a page's. */
export function describeRelease(
  { answersFor, spec, release, releaseFrom }: Heading,
  config: LoadedConfig,
): string {
  return answersFor === "page"
    ? `spec ${spec}`
    : `OpenClaw ${release} (${describeSource(releaseFrom, config)})`;
}

/** A kind of turn, and which one of that kind. */
export function kindName(kind: string, label?: string): string {
  const name = kind === "subagent" ? "sub-agent" : kind;

  return label === undefined ? name : `${name} ${label}`;
}
