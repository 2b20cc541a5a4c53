import { createContext, type ContextOptions } from "../resolver/context.js";
import { specFor } from "../spec/revisions.js";
import { keyOf } from "./recordings/find-recording.js";
import type { Recording } from "./recordings/recording.js";
import { saveOwn, useOwnFolder } from "./recordings/test-support.js";

/** Starts an empty folder of the user's own recordings for one test, and gives the function that saves one there. */
export function ownRecordings(): (release: string, subject: ContextOptions, recording: Recording) => void {
  useOwnFolder();

  return (release, subject, recording) => {
    const key = keyOf(release, createContext({ ...subject, spec: specFor({ release }) }));

    saveOwn({ key, plugins: [], recording });
  };
}
