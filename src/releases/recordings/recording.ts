import type { IdNormalization } from "../../models/normalize-id.js";
import type { JsonObject } from "../../json.js";
import type { WireFormatName } from "../../providers/provider.js";
import type { ThinkingLevel } from "../../spec/levels.js";

/** The format of the files that hold recordings. A user's own file in any other is not read. */
export const RECORDING_VERSION = 1;

/** What one model call had in it. */
export interface Sent {
  /** Its thinking and speed controls by dotted path, as `sentFieldsOf` gives them. */
  fields: JsonObject;
  /** Why the vendor would answer 400. */
  refusal?: string;
}

export interface MenuItem {
  id: ThinkingLevel;
  /** Only where it is not the id. */
  label?: string;
}

/** What fast mode changes in a request, by dotted path. `model` is the model id; null is a field that goes. */
export interface FastChanges {
  on: JsonObject;
  /** When a directive or the config says off, as against nothing being set. */
  off: JsonObject;
}

/** What one release was seen to do with one model. */
export interface Recording {
  format: WireFormatName;
  url: string;
  /** The model id in the request, where it is not the one asked for. */
  sentModel?: string;
  menu: MenuItem[];
  /** The level of a turn when no directive or config sets one. */
  defaultLevel: ThinkingLevel;
  /** For each level of the menu, unless no request was made at it. */
  levels: Partial<Record<ThinkingLevel, Sent>>;
  /** What is sent when no level is set, where that is not what the default level sends. */
  unset?: Sent;
  /** Absent when it was not measured. */
  fast?: FastChanges;
  /** The vendor's list of models was a mock, which had this one as a reasoning model. Such a recording never ships. */
  fromMadeUpList?: true;
}

/** A model that the release refuses to use. */
export interface RetiredModel {
  id: string;
  replacedBy?: string;
  /** The manifest's conditions, such as `baseUrlHosts`. Absent when it is retired on every route. */
  when?: JsonObject;
}

/** What one release's manifests say about a provider. */
export interface ProviderFacts {
  /** The npm package of the official plugin that serves it. Absent for a provider that the release bundles. */
  package?: string;
  /** The `NAME@VERSION` of the added plugin that it was recorded with. */
  recordedWith?: string;
  /** Its entry in the manifest's `modelIdNormalization`. */
  normalization?: IdNormalization;
  retired?: RetiredModel[];
  /** The models of its manifest, each with whether it reasons. Only where the release fills a config's rows from them. */
  catalog?: Record<string, boolean>;
}
