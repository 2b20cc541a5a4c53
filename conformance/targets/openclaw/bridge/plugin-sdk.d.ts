// The release under test supplies these modules. A member is optional where some release lacks it.

declare module "openclaw/plugin-sdk/session-store-runtime" {
  type Entry = Record<string, unknown>;
  interface Address {
    storePath: string;
    sessionKey: string;
  }
  export function resolveStorePath(store: string | undefined, options: { agentId: string }): string;
  export const getSessionEntry: ((address: Address) => Entry | undefined) | undefined;
  export const upsertSessionEntry: ((write: Address & { entry: Entry }) => Promise<void>) | undefined;
  export function loadSessionStore(storePath: string): Record<string, Entry>;
  export function updateSessionStore(
    storePath: string,
    edit: (store: Record<string, Entry>) => void,
  ): Promise<void>;
}

declare module "openclaw/plugin-sdk/agent-runtime" {
  export function loadModelCatalog(options: { config: object; readOnly: boolean }): Promise<unknown>;
  export function formatReasoningMessage(text: string): string;
}

declare module "openclaw/plugin-sdk/provider-auth" {
  export function updateAuthProfileStoreWithLock(update: {
    updater(store: object): boolean;
  }): Promise<object | null>;
}

declare module "openclaw/plugin-sdk/provider-catalog-runtime" {
  export function resolvePluginProviders(query: object): { id: string }[];
}
