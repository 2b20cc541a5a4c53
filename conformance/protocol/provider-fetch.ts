/** Answers a provider request from the mocks. It never touches the network. */
export type ProviderFetch = (request: Request) => Promise<Response>;
