import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { onTestFinished, vi } from "vitest";
import { folderWith } from "../config/test-support.js";
import { createContext, type ContextOptions } from "../resolver/context.js";
import { specFor } from "../spec/revisions.js";
import { keyOf } from "./recordings/find-recording.js";
import { ownFile, ownFileText } from "./recordings/own.js";
import type { Recording } from "./recordings/recording.js";

/** Starts an empty folder of the user's own recordings for one test, and gives the function that saves one there. */
export function ownRecordings(): (release: string, subject: ContextOptions, recording: Recording) => void {
  vi.stubEnv("THINKCHECK_RECORDINGS_DIR", folderWith({}));
  onTestFinished(() => void vi.unstubAllEnvs());

  return (release, subject, recording) => {
    const key = keyOf(release, createContext({ ...subject, spec: specFor({ release }) }));

    mkdirSync(dirname(ownFile(key)), { recursive: true });
    writeFileSync(ownFile(key), ownFileText({ key, plugins: [], recording }));
  };
}
