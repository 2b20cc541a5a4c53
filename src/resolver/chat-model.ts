import type { JsonObject } from "../json.js";
import { channelModel, type ChannelModel } from "../models/channel-models.js";
import type { Spec } from "../spec/revisions.js";
import type { Sender } from "./context.js";

/** The entry of `channels.modelByChannel` that gives a sender's chat its model, unless its session has chosen one. */
export function channelModelFor(
  config: JsonObject,
  spec: Spec,
  sender: Sender = {},
): ChannelModel | undefined {
  const peer = sender.group ?? (spec.has("channel.direct-model") ? sender.id : undefined);

  return sender.channel === undefined || peer === undefined
    ? undefined
    : channelModel(config, sender.channel, peer);
}
