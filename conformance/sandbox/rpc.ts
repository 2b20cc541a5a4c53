import { messageOf } from "../../src/errors.js";

type Message = { id: number } & (
  { method: string; argument?: unknown } | { result?: unknown; error?: string }
);

/** Either end of Node's IPC channel. */
interface Port {
  send?(message: Message, callback: (error: Error | null) => void): unknown;
  on(event: "message", listener: (message: Message) => void): unknown;
}

type Methods<Api> = { [Name in keyof Api]: (argument: never) => unknown };

export type Call<Api extends Methods<Api>> = <Name extends keyof Api & string>(
  method: Name,
  argument: Parameters<Api[Name]>[0],
) => Promise<Awaited<ReturnType<Api[Name]>>>;

/** Serves `local` to the other process and gives a function that calls its methods. */
export function connectRpc<Remote extends Methods<Remote>>(port: Port, local: object): Call<Remote> {
  const pending = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  let calls = 0;
  // A closed channel means that the other process is gone, which both sides learn from its own event.
  const send = (message: Message): unknown => port.send?.(message, () => {});

  async function serve(id: number, method: string, argument: unknown): Promise<void> {
    try {
      const handler = (local as Record<string, ((argument: unknown) => unknown) | undefined>)[method];
      if (!handler) throw new Error(`Nothing serves ${method}`);
      send({ id, result: await handler(argument) });
    } catch (error) {
      send({ id, error: messageOf(error) });
    }
  }

  port.on("message", (message) => {
    if ("method" in message) return void serve(message.id, message.method, message.argument);
    const caller = pending.get(message.id);
    pending.delete(message.id);
    if (message.error === undefined) caller?.resolve(message.result as never);
    else caller?.reject(new Error(message.error));
  });

  return (method, argument) =>
    new Promise((resolve, reject) => {
      pending.set(++calls, { resolve, reject });
      send({ id: calls, method, argument });
    });
}
