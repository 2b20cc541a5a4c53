import { stringAt } from "../../../src/json.js";
import { PROVIDER_IDS } from "../../../src/models/provider-ids.js";
import { createContext } from "../../../src/resolver/context.js";
import { providerSetting, rowsIn, type CatalogModel } from "./model.js";

export interface Route {
  baseUrl: string;
  api: string;
}

/** The `api` of each wire format that a config can ask for. */
const APIS: Record<string, string> = {
  "chat-completions": "openai-completions",
  "anthropic-messages": "anthropic-messages",
  "openai-responses": "openai-responses",
  gemini: "google-generative-ai",
  ollama: "ollama",
};

/** What is left of a URL that was built from a variable which is not set, or is a template. */
const UNFILLED = /\bundefined\b|[<>{}]|\/\/\./;

function statedUrl({ row, listing }: CatalogModel): string | undefined {
  return stringAt(row, ["baseUrl"]) ?? providerSetting(listing, "baseUrl");
}

/** A provider whose rows speak several formats does not tell which one a model without a row speaks. */
function statedApi({ row, listing }: CatalogModel): string | undefined {
  const usual = providerSetting(listing, "api");
  if (row) return stringAt(row, ["api"]) ?? usual;

  const rows = Object.values(listing.entries).flatMap(rowsIn);
  const apis = new Set(rows.map((other) => stringAt(other, ["api"]) ?? usual));
  return apis.size > 1 ? undefined : ([...apis][0] ?? usual);
}

/** The base URL that the plugin gives the model, if nothing can be sent there. */
export function unusableUrl(model: CatalogModel): string | undefined {
  const url = statedUrl(model);

  return url !== undefined && (!/^https?:\/\/\w/i.test(url) || UNFILLED.test(url)) ? url : undefined;
}

/** Where a model's requests go, by the plugin's word or the specification's. It is never guessed. */
export function routeOf(model: CatalogModel): Route | undefined {
  const context = PROVIDER_IDS.includes(model.provider) ? createContext({ model: model.ref }) : undefined;
  const usual = context?.provider.route(context.model, "api-key");
  const baseUrl = statedUrl(model) ?? usual?.baseUrl;
  const api = statedApi(model) ?? (usual && APIS[usual.format]);

  return baseUrl && api && unusableUrl(model) === undefined ? { baseUrl, api } : undefined;
}
