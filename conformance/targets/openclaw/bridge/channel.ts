import { randomUUID } from "node:crypto";
import { BRIDGE_ID, OWNER_NUMBER, type Conversation, type Delivered } from "./contract.js";
import { state, type Payload, type PluginApi } from "./host.js";

/** A messaging channel with direct chats, groups, an allowlist and reasoning previews. */
export const channel = {
  id: BRIDGE_ID,
  meta: {
    id: BRIDGE_ID,
    label: BRIDGE_ID,
    selectionLabel: BRIDGE_ID,
    docsPath: "/channels",
    blurb: "Test channel",
  },
  capabilities: { chatTypes: ["direct", "group"] },
  // These are read afresh for each message. Older releases would restart when they change.
  reload: { configPrefixes: [], noopPrefixes: ["commands", "channels.modelByChannel"] },
  config: {
    listAccountIds: (): string[] => ["default"],
    resolveAccount: (): object => ({ accountId: "default", enabled: true }),
    resolveAllowFrom: (): string[] => state.allowFrom,
  },
  outbound: {
    deliveryMode: "direct",
    sendText({ to, text }: { to: string; text: string }): Promise<object> {
      state.outboxes.get(to)?.push(text);
      return Promise.resolve({ channel: BRIDGE_ID, messageId: randomUUID() });
    },
  },
};

/** An empty allowlist would admit everybody. */
function admit({ senderId, authorized }: Conversation): void {
  state.allowFrom = [authorized ? senderId : `not-${senderId}`];
}

/** Recent releases hand reasoning over bare, and their channels add the heading with this SDK function. */
async function shownText({ text = "", isReasoning }: Payload): Promise<string> {
  if (!isReasoning) return text;
  return (await import("openclaw/plugin-sdk/agent-runtime")).formatReasoningMessage(text);
}

/** Runs `act` with this list as the chat's outbox, unless a run is in flight and has it. */
async function collecting<Result>(
  chatId: string,
  replies: string[],
  act: () => Promise<Result>,
): Promise<Result> {
  if (state.outboxes.has(chatId)) return act();
  state.outboxes.set(chatId, replies);
  try {
    return await act();
  } finally {
    state.outboxes.delete(chatId);
  }
}

/** Typed text waits for a run in flight. A channel's own slash commands do not, so a command during a run is one. */
function asSlashCommand({ sessionKey, senderId }: Conversation): object {
  return {
    CommandSource: "native",
    CommandTargetSessionKey: sessionKey,
    SessionKey: sessionKey.replace(/:(?:direct|group):/, ":slash:"),
    To: `slash:${senderId}`,
  };
}

/** The sender addresses the agent, as one must in a group. */
function inGroup(group: string): object {
  return { ChatType: "group", From: `${BRIDGE_ID}:group:${group}`, GroupSubject: group, WasMentioned: true };
}

export async function receive(api: PluginApi, message: Conversation & { text: string }): Promise<Delivered> {
  const { text, senderId, chatId, sessionKey, authorized } = message;
  const { reply } = api.runtime.channel;
  const delivered: Delivered = { replies: [], previews: [] };
  const cfg = api.runtime.config.current();
  const isCommand = authorized && api.runtime.channel.text.hasControlCommand(text, cfg);
  admit(message);
  const ctx = reply.finalizeInboundContext({
    Body: text,
    BodyForAgent: text,
    RawBody: text,
    CommandBody: text,
    From: senderId,
    To: chatId,
    SenderId: senderId,
    SessionKey: sessionKey,
    AccountId: "default",
    MessageSid: randomUUID(),
    ChatType: "direct",
    Provider: BRIDGE_ID,
    Surface: BRIDGE_ID,
    OriginatingChannel: BRIDGE_ID,
    OriginatingTo: chatId,
    CommandAuthorized: authorized,
    CommandSource: isCommand ? "text" : undefined,
    SenderE164: authorized ? OWNER_NUMBER : undefined,
    ...(message.group !== undefined && inGroup(message.group)),
    ...(isCommand && state.outboxes.has(chatId) && asSlashCommand(message)),
  });
  await collecting(chatId, delivered.replies, () =>
    reply.dispatchReplyWithBufferedBlockDispatcher({
      ctx,
      cfg,
      dispatcherOptions: {
        async deliver(payload: Payload): Promise<void> {
          if (payload.text) delivered.replies.push(await shownText(payload));
        },
      },
      replyOptions: {
        reasoningPayloadsEnabled: true,
        onReasoningStream(preview: Payload): void {
          if (preview.text) delivered.previews.push(preview.text);
        },
      },
    }),
  );
  return delivered;
}

export async function runHeartbeat(api: PluginApi, conversation: Conversation): Promise<Delivered> {
  const { agentId, sessionKey, chatId } = conversation;
  const replies: string[] = [];
  admit(conversation);
  const { status, reason } = await collecting(chatId, replies, () =>
    api.runtime.system.runHeartbeatOnce({ agentId, sessionKey, reason: "manual" }),
  );
  if (status === "skipped") throw new Error(`OpenClaw skipped the heartbeat: ${reason}`);
  return { replies, previews: [] };
}
