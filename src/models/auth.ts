/** The kind of credential that a provider is called with. */
export type Auth = "api-key" | "oauth";
