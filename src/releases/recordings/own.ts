import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { cachePath } from "../../cache-path.js";
import { isObject } from "../../json.js";
import type { Auth } from "../../models/auth.js";
import { shortHash } from "../../short-hash.js";
import { stampOf } from "./installed-plugins.js";
import type { ModelSetup } from "./model-setup.js";
import { RECORDING_VERSION, type Recording } from "./recording.js";

/** What a recording is of. If any of it changes, the recording says nothing. */
export interface RecordingKey {
  release: string;
  /** `provider/model`. */
  model: string;
  auth: Auth;
  setup: ModelSetup;
}

/** One that `thinkcheck record` made on this machine. */
export interface OwnRecording {
  key: RecordingKey;
  /** The added plugins that served the model. */
  plugins: { root: string; label: string; stamp: string }[];
  recording: Recording;
}

export function ownFolder(release: string): string {
  return resolve(process.env.THINKCHECK_RECORDINGS_DIR || cachePath("recordings"), release);
}

/** The same text whatever the order of the keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

export function ownFile(key: RecordingKey): string {
  return join(ownFolder(key.release), `${shortHash(canonical(key))}.json`);
}

export function ownFileText(content: OwnRecording): string {
  const file = { version: RECORDING_VERSION, checksum: shortHash(canonical(content)), ...content };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

/** Undefined for a file that is missing, damaged, edited or in another format. */
export function readOwnFile(file: string): OwnRecording | undefined {
  try {
    const { version, checksum, ...content } = JSON.parse(readFileSync(file, "utf8")) as OwnRecording & {
      version: unknown;
      checksum: unknown;
    };
    return version === RECORDING_VERSION && checksum === shortHash(canonical(content)) ? content : undefined;
  } catch {
    return undefined;
  }
}

/** The recording with this key, if it was made with all of these plugins and none of its plugins has changed since. */
export function ownRecording(key: RecordingKey, pluginLabels: readonly string[]): OwnRecording | undefined {
  if (!existsSync(ownFolder(key.release))) return undefined;
  const own = readOwnFile(ownFile(key));
  if (!own || canonical(own.key) !== canonical(key)) return undefined;

  const isCurrent =
    pluginLabels.every((label) => own.plugins.some((plugin) => plugin.label === label)) &&
    own.plugins.every(({ root, stamp }) => stampOf(root) === stamp);
  return isCurrent ? own : undefined;
}
