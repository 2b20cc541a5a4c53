import type { LoadedConfig } from "../config/read-config.js";
import type { JsonObject } from "../json.js";
import type { RepeatedKey } from "../json5/source-file.js";
import { formatPath, type Fault } from "./finding.js";

/** The top-level keys in the schemas of releases 2026.5.7 to 2026.9.6. */
const TOP_LEVEL_KEYS = new Set(
  `accessGroups acp agents approvals attachments audio audit auth bindings broadcast browser canvasHost channels cli
  cloudWorkers commands commitments crestodian cron desktop diagnostics discovery env gateway hooks logging
  marketplaces mcp media memory messages meta models nodeHost plugins proxy secrets security session skills surfaces
  talk telemetry tools transcripts tts tui ui update web wizard worktreeAcceleration worktreeRoot`.split(
    /\s+/,
  ),
);

/** A few unknown keys may be those of a newer release. When most are unknown, it is some other file. */
function foreignFileFault(config: JsonObject, keyFaults: readonly Fault[]): Fault | [] {
  const explained = new Set(keyFaults.map(({ path }) => path[0]));
  const keys = Object.keys(config).filter((key) => key !== "$schema" && !explained.has(key));
  const unknown = keys.filter((key) => !TOP_LEVEL_KEYS.has(key));
  if ("agents" in config || unknown.length <= keys.length / 2) return [];

  const path = unknown.slice(0, 1);
  return {
    check: "not-a-config",
    severity: "error",
    path,
    message: `This is not an OpenClaw config: OpenClaw does not know ${unknown.length} of its ${keys.length} top-level keys, such as ${formatPath(path)}.`,
    fix: "Name openclaw.json. An included file is checked through the config that includes it.",
  };
}

function repeatFault({ path, position, earlierLine }: RepeatedKey): Fault {
  return {
    check: "repeated-key",
    severity: "warning",
    path,
    position,
    message: `${formatPath(path)} is written twice, so the one on line ${earlierLine} is dropped whole.`,
    fix: "Merge the two into one.",
  };
}

/** Faults of the file itself, whatever its settings are. A key in `keyFaults` is known to be meant for OpenClaw. */
export function checkFile(config: LoadedConfig, keyFaults: readonly Fault[]): Fault[] {
  return [foreignFileFault(config.value, keyFaults), config.repeatedKeys().map(repeatFault)].flat();
}
