import * as fc from "fast-check";
import type { JsonObject } from "../../src/json.js";
import { ANY_PROVIDER } from "./any-provider.js";
import { anyRow, PARAMS, plainRow } from "./any-row.js";
import type { Batch, Generate, Session } from "./batch.js";
import { CONVERSATION } from "./conversation.js";
import { draw, oneIn } from "./random.js";

const ROWS_PER_PROVIDER = 2;
const PROVIDERS_PER_BATCH = 10;

function anyServer(release: string) {
  return ANY_PROVIDER.chain((provider) => {
    const use = fc.record({
      row: provider.ids ? plainRow(provider.ids) : anyRow(provider.api, release),
      params: oneIn(4, PARAMS),
      /** Whether the row names the route, as in a provider that serves several APIs. */
      ownsRoute: oneIn(12, fc.constant(true)),
      conversation: CONVERSATION,
    });
    const uses = fc.uniqueArray(use, {
      minLength: ROWS_PER_PROVIDER,
      maxLength: ROWS_PER_PROVIDER,
      selector: ({ row }) => row.id.toLowerCase(),
    });

    return fc.record({ provider: fc.constant(provider), uses });
  });
}

type Server = ReturnType<typeof anyServer> extends fc.Arbitrary<infer Value> ? Value : never;

/** A config has each known provider id once, so a second server that wants one gets a custom id. */
function batchOf(servers: Server[]): Batch {
  const providers: JsonObject = {};
  const entries: JsonObject = {};
  const sessions: Session[] = [];

  for (const [position, { provider, uses }] of servers.entries()) {
    const { id: wanted, ids: _ids, ...settings } = provider;
    const id = wanted && !(wanted in providers) ? wanted : `custom${position}`;

    const { api, baseUrl } = settings;
    providers[id] = uses.some(({ ownsRoute }) => ownsRoute && api)
      ? {
          ...settings,
          api: "openai-completions",
          baseUrl: "https://other.example.com/v1",
          models: uses.map(({ row }) => ({ ...row, api, baseUrl })),
        }
      : { ...settings, models: uses.map(({ row }) => row) };

    for (const { row, params, conversation } of uses) {
      const model = `${id}/${row.id}`;
      entries[model] = params ? { params } : {};
      sessions.push({ model, ...conversation });
    }
  }

  return { config: { models: { providers }, agents: { defaults: { models: entries } } }, sessions };
}

/** One session on each of many generated rows. */
export const rowSessions: Generate = async ({ release, seed, count }) => {
  const servers = await draw(anyServer(release), seed, Math.ceil(count / ROWS_PER_PROVIDER));
  const batches: Batch[] = [];
  while (servers.length > 0) batches.push(batchOf(servers.splice(0, PROVIDERS_PER_BATCH)));

  return batches;
};
