import { objectAt, stringAt, type JsonObject, type Path } from "../json.js";

export const MODEL_BY_CHANNEL: Path = ["channels", "modelByChannel"];

/** An entry of `channels.modelByChannel`. `peer` is a group's or a sender's id, or `*`. */
export interface ChannelModel {
  text: string;
  path: Path;
  channel: string;
  peer: string;
}

export function channelModels(config: JsonObject): ChannelModel[] {
  return Object.keys(objectAt(config, MODEL_BY_CHANNEL)).flatMap((channel) =>
    Object.keys(objectAt(config, [...MODEL_BY_CHANNEL, channel])).flatMap((peer) => {
      const path = [...MODEL_BY_CHANNEL, channel, peer];
      const text = stringAt(config, path)?.trim();

      return text ? { text, path, channel, peer } : [];
    }),
  );
}

/** The entry for a chat: its own, else that of the group that its topic or thread is in, else the channel's `*`. */
export function channelModel(config: JsonObject, channel: string, peer: string): ChannelModel | undefined {
  const entries = channelModels(config).filter(
    (entry) => entry.channel.toLowerCase() === channel.toLowerCase(),
  );

  return [peer, peer.replace(/:(?:topic|thread):.*$/i, ""), "*"]
    .map((key) => entries.find((entry) => entry.peer.toLowerCase() === key.toLowerCase()))
    .find(Boolean);
}
