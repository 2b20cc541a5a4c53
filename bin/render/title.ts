import type { LoadedConfig } from "../../src/config/read-config.js";

/** The config that an answer rests on. With none it rests on OpenClaw's defaults, which the reader may not expect. */
export function describeConfig({ configFile, stateDirs }: LoadedConfig): string {
  return configFile ?? `no config in ${stateDirs[0]}`;
}
