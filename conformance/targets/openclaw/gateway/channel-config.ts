import { objectAt, type JsonObject } from "../../../../src/json.js";
import { MODEL_BY_CHANNEL } from "../../../../src/models/channel-models.js";
import { BRIDGE_ID } from "../bridge/contract.js";

/** A scenario's config, with the models of its channel `external` under the name that this channel has on a gateway. */
export function withBridgeChannel(config: JsonObject = {}): JsonObject {
  const { external, ...others } = objectAt(config, MODEL_BY_CHANNEL);
  if (external === undefined) return config;

  const modelByChannel = { ...others, [BRIDGE_ID]: external };
  return { ...config, channels: { ...objectAt(config, ["channels"]), modelByChannel } };
}
