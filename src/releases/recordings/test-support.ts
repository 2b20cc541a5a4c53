import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { onTestFinished, vi } from "vitest";
import { folderWith } from "../../config/test-support.js";
import { ownFile, ownFileText, type OwnRecording } from "./own.js";
import type { Recording } from "./recording.js";

export const SWITCH: Recording = {
  format: "chat-completions",
  url: "https://api.acme.example/v1/chat/completions",
  menu: [{ id: "off" }, { id: "low", label: "on" }],
  defaultLevel: "off",
  levels: { off: { fields: { enable_thinking: false } }, low: { fields: { enable_thinking: true } } },
};

/** Gives the test an empty folder of its own recordings. */
export function useOwnFolder(): void {
  vi.stubEnv("THINKCHECK_RECORDINGS_DIR", folderWith({}));
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Gives the file. */
export function saveOwn(own: OwnRecording): string {
  const file = ownFile(own.key);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, ownFileText(own));
  return file;
}
