import type { JsonObject } from "../../../src/json.js";
import { sameJson } from "../../../src/same-json.js";
import { differingPaths } from "../../targets/differing-paths.js";
import { carriesLevel } from "../../vendors/known-fields.js";
import { meantBy } from "./spelling.js";
import { only, type Sending, type Transcript } from "./subject.js";
import { isStated, type VendorContract } from "./vendor-contract.js";

/** A field that differs when one level is sent twice, such as a request's id. One that may be the level's is a fault instead. */
function noiseIn({ sendings, later }: Transcript): string[] {
  return later
    .filter(({ stage }) => stage === "down")
    .flatMap((again) => {
      const first = sendings.find(({ level }) => level === again.level)?.whole ?? again.whole;
      const isLevels = (path: string): boolean =>
        carriesLevel(path, first[path] ?? again.whole[path]) === "yes";

      return differingPaths(first, again.whole).filter((path) => !isLevels(path));
    });
}

/** The fields that tell apart levels whose thinking fields are the same. */
function tellingPaths(transcript: Transcript): string[] {
  const { sendings } = transcript;
  const noise = noiseIn(transcript);

  return sendings
    .flatMap(({ thinking, whole }) => {
      const twin = sendings.find((other) => sameJson(other.thinking, thinking));
      return differingPaths(twin?.whole ?? whole, whole);
    })
    .filter((path) => !noise.includes(path));
}

/** Adds to the usual thinking fields the others that follow the level: a plugin may have its own, or switch the model. */
export function withTellingFields(transcript: Transcript, contract: VendorContract): Transcript {
  const telling = tellingPaths(transcript);
  const isControl = (path: string): boolean =>
    isStated(contract, path) ||
    transcript.sendings.some(({ whole }) => path in whole && carriesLevel(path, whole[path]) === "yes");

  const completed = (sending: Sending): Sending => {
    const { thinking, whole, request } = sending;
    const misspelt = Object.keys(whole).filter((path) => meantBy(path, request.format));
    const fields: JsonObject = { ...thinking, ...only(whole, telling.filter(isControl)) };

    return { ...sending, fields, shown: { ...fields, ...only(whole, [...telling, ...misspelt]) } };
  };
  return {
    ...transcript,
    sendings: transcript.sendings.map(completed),
    later: transcript.later.map(completed),
  };
}
