import { createRequire } from "node:module";
import type * as Interceptors from "@mswjs/interceptors/http";
import type { Link, SandboxPolicy } from "./contract.js";
import { decodeBody } from "./decode-body.js";
import { isOwnPort } from "./deny-network.js";

/** Hands every HTTP request of this thread to the parent. It works on sockets, since OpenClaw has its own undici. */
export function forwardRequests(policy: SandboxPolicy, call: Link["call"]): void {
  // It cannot be bundled, because it reads a WebAssembly file beside its own.
  const { HttpRequestInterceptor } = createRequire(import.meta.url)(
    "@mswjs/interceptors/http",
  ) as typeof Interceptors;
  const interceptor = new HttpRequestInterceptor();
  interceptor.on("request", async ({ request, controller }) => {
    const { hostname, port } = new URL(request.url);
    if (isOwnPort(policy, hostname, port)) return;
    const { body, ...init } = await call("fetch", {
      url: request.url,
      method: request.method,
      headers: [...request.headers].filter(([name]) => name !== "content-encoding"),
      body: decodeBody(Buffer.from(await request.arrayBuffer()), request.headers).toString("base64"),
    });
    controller.respondWith(new Response(Buffer.from(body, "base64"), init));
  });
  interceptor.apply();
}
