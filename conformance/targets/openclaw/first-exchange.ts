import { stringAt } from "../../../src/json.js";
import { hasTrait } from "../../../src/spec/traits.js";
import { ProviderMock } from "../../vendors/provider-mock.js";
import { SECOND_TEST_MODEL } from "./bridge/contract.js";
import type { Gateway } from "./gateway/gateway.js";
import { idOf, START_SETTINGS } from "./gateway/settings.js";
import { marksIn } from "./gateway/switchboard.js";
import type { Sharing } from "./needs.js";
import { GatewayPlayer } from "./player.js";

const QUESTION = "When is the next low tide?";
const ANSWER = "At noon.";

/**
 * Plays one plain exchange on a new gateway, and throws if any part of it cannot be driven or seen. Every later
 * failure would otherwise be blamed on the release. Gives how far scenarios can share this release's gateways.
 */
export async function playFirstExchange(gateway: Gateway): Promise<Sharing> {
  const providers = new ProviderMock();
  providers.script([{ text: ANSWER }]);
  const stored = { thinkingLevel: "low" };
  const player = new GatewayPlayer(gateway, { model: SECOND_TEST_MODEL, stored, steps: [] }, START_SETTINGS);
  try {
    await player.begin(providers.fetch);
    const before = await gateway.watch(player.sessionEntry());
    const { replies = [], prompt } = await player.step({ send: QUESTION });
    const after = await gateway.watch(player.sessionEntry());
    const [request] = providers.takeRequests();

    const seen = `It replied ${JSON.stringify(replies)}.`;
    if (before.thinkingLevel !== stored.thinkingLevel)
      throw new Error("A session could not be stored and read back.");
    if (!request) throw new Error(`A plain message led to no model request that could be captured. ${seen}`);
    if (prompt !== QUESTION)
      throw new Error("The text of a plain message could not be found in its request.");
    if (!replies.some((reply) => reply.includes(ANSWER)))
      throw new Error(`The model's answer did not arrive. ${seen}`);
    if (after.updatedAt === before.updatedAt)
      throw new Error("Its sessions are not where thinkcheck reads them.");

    return {
      atOnce: marksIn(JSON.stringify(request.body)).has(player.mark),
      sessionModels: stringAt(request.body, ["model"]) === idOf(SECOND_TEST_MODEL),
    };
  } finally {
    await player.end();
  }
}

/** Throws if the gateway cannot be given another config, which nearly every scenario needs. */
export async function tryReload(gateway: Gateway): Promise<void> {
  const config = { agents: { defaults: { thinkingDefault: "low" } } };
  await gateway.watch(gateway.configure({ ...START_SETTINGS, config }));
  // The first turn after a reload loads every provider's plugin. Without it, the first scenario would find none.
  if (hasTrait(gateway.site.version, "pickerNeedsTurn")) await playFirstExchange(gateway);
}
