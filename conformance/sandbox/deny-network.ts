import dns from "node:dns";
import { isIP } from "node:net";
import { getSystemErrorMap } from "node:util";
import { nativeBinding, type NativeClass, type ReportBlocked } from "./bindings.js";
import type { SandboxPolicy } from "./contract.js";

/** Reserved for benchmarks, so it is nobody's. OpenClaw accepts it as a provider's address. */
const PLACEHOLDER_ADDRESS = "198.18.0.1";
const DNS_REFUSED = 6;
const [CONNECTION_REFUSED] = [...getSystemErrorMap()].find(([, [name]]) => name === "ECONNREFUSED") ?? [-1];

export function isOwnPort({ port }: SandboxPolicy, host: unknown, candidate: unknown): boolean {
  return host === "127.0.0.1" && Number(candidate) === port;
}

/** Refuses every connection, datagram and DNS query of this thread, but for connections to the gateway's port. */
export function denyNetwork(policy: SandboxPolicy, report: ReportBlocked): void {
  /** `attemptOf` describes a call, or gives nothing for one that may go ahead. */
  function guard(
    { prototype }: NativeClass,
    methods: RegExp,
    attemptOf: (args: unknown[]) => string | undefined,
    code = CONNECTION_REFUSED,
  ): void {
    for (const name of Object.getOwnPropertyNames(prototype).filter((key) => methods.test(key))) {
      const original = prototype[name];
      prototype[name] = function (...args): unknown {
        const attempt = attemptOf(args);
        if (attempt === undefined) return original?.apply(this, args);
        report(attempt);
        return code;
      };
    }
  }

  const { TCP } = nativeBinding<{ TCP: NativeClass }>("tcp_wrap");
  const { Pipe } = nativeBinding<{ Pipe: NativeClass }>("pipe_wrap");
  const { UDP } = nativeBinding<{ UDP: NativeClass }>("udp_wrap");
  const cares = nativeBinding<{ ChannelWrap: NativeClass } & NativeClass["prototype"]>("cares_wrap");
  guard(TCP, /^connect6?$/, ([, host, port]) =>
    isOwnPort(policy, host, port) ? undefined : `connect ${String(host)}:${String(port)}`,
  );
  guard(Pipe, /^connect$/, ([, path]) => `connect ${String(path)}`);
  guard(UDP, /^(?:send|connect)6?$/, () => "send a UDP datagram");
  guard(cares.ChannelWrap, /^(?:query|getHostByAddr)/, ([, name]) => `resolve ${String(name)}`, DNS_REFUSED);
  guard({ prototype: cares }, /^getnameinfo$/, ([, address]) => `resolve ${String(address)}`);
  answerLookups();
}

function addressOf(host: string): dns.LookupAddress {
  const address = isIP(host) ? host : host === "localhost" ? "127.0.0.1" : PLACEHOLDER_ADDRESS;
  return { address, family: isIP(address) };
}

/** OpenClaw resolves a provider's host before it connects, so a lookup needs an answer rather than a refusal. */
function answerLookups(): void {
  type Options = dns.LookupOptions | undefined;
  Object.assign(dns.promises, {
    lookup: (host: string, options: Options) =>
      Promise.resolve(options?.all ? [addressOf(host)] : addressOf(host)),
  });
  Object.assign(dns, {
    lookup(host: string, ...rest: unknown[]): void {
      const callback = rest.at(-1) as (...result: unknown[]) => void;
      const found = addressOf(host);
      const result = (rest[0] as Options)?.all ? [[found]] : [found.address, found.family];
      process.nextTick(callback, null, ...result);
    },
  });
}
