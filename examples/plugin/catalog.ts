import manifest from "./openclaw.plugin.json" with { type: "json" };

/** Each row says how its level is sent. `xhigh` gets past the host's clamp only if the row names it. */
export const catalog = {
  order: "simple",
  run: (): Promise<object> => Promise.resolve({ provider: manifest.modelCatalog.providers.acme }),
};
