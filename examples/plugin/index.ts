import { catalog } from "./catalog.js";
import { wrapStreamFn } from "./stream.js";
import { resolveThinkingProfile } from "./thinking.js";

export default {
  id: "acme",
  register(api: { registerProvider(provider: object): void }): void {
    api.registerProvider({
      id: "acme",
      label: "Acme",
      auth: [],
      staticCatalog: catalog,
      catalog,
      resolveThinkingProfile,
      wrapStreamFn,
    });
  },
};
