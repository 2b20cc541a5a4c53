type Payload = Record<string, unknown>;
type Options = { onPayload?(payload: Payload, model: unknown): unknown };
type StreamFn = (model: { id: string }, context: unknown, options?: Options) => unknown;

/** Older hosts drop `off` on its way to the transport, which then asks for high effort. So it is written here. */
export function wrapStreamFn({
  streamFn,
  thinkingLevel,
}: {
  streamFn: StreamFn;
  thinkingLevel?: string;
}): StreamFn {
  if (thinkingLevel !== "off") return streamFn;
  return (model, context, options) =>
    streamFn(model, context, {
      ...options,
      onPayload(payload, ...rest) {
        Object.assign(
          payload,
          model.id === "binary" ? { enable_thinking: false } : { reasoning_effort: "none" },
        );
        return options?.onPayload?.(payload, ...rest);
      },
    });
}
