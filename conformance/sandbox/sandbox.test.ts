import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { connectRpc } from "./rpc.js";
import { Sandbox, servedBy } from "./sandbox.js";

afterEach(() => vi.unstubAllEnvs());

async function listener() {
  const seen = { connections: 0, port: 0 };
  const server = createServer((socket) => {
    seen.connections++;
    socket.on("error", () => {}).end("hello");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  seen.port = server.address().port;
  return seen;
}

/** Starts a script whose result is the value that it passes to `done`. */
function run(source, { port = 1, fetch = async () => new Response("mocked") } = {}) {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.close());
  const file = join(sandbox.home, "script.mjs");
  writeFileSync(
    file,
    `const done = (value) => { console.log(JSON.stringify(value)); process.exit(); };\n${source}`,
  );
  const child = sandbox.start(process.execPath, [file], {
    port,
    standIns: { shell: ["-p", "1 + 1", "--"] },
    env: {},
  });
  const call = connectRpc(child, { fetch: servedBy(fetch) });
  const result = async () => {
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
    expect(stdout, stderr).not.toBe("");
    return JSON.parse(stdout);
  };
  return { sandbox, child, call, result };
}

/** An expression for what a listener says, or why it cannot be reached. The first byte shows that this is not HTTP. */
const dial = (port) => `import("node:net").then((net) => new Promise((resolve) => {
  const socket = net.connect(${port}, "127.0.0.1");
  socket.on("data", (data) => resolve(String(data))).on("error", (error) => resolve(error.code)).write("\\0raw\\r\\n");
}))`;

test("no thread or Node child connects to anything but the sandbox's own port", async () => {
  const [own, other] = await Promise.all([listener(), listener()]);
  const both = `Promise.all([${dial(own.port)}, ${dial(other.port)}])`;
  const inWorker = JSON.stringify(
    `${both}.then((r) => require("node:worker_threads").parentPort.postMessage(r))`,
  );
  const inChild = JSON.stringify(`${both}.then((r) => console.log(JSON.stringify(r)))`);
  const { sandbox, result } = run(
    `import { execFile, execFileSync } from "node:child_process";
    import { once } from "node:events";
    import { promisify } from "node:util";
    import { Worker } from "node:worker_threads";
    const worker = async (options) => (await once(new Worker(${inWorker}, { eval: true, ...options }), "message"))[0];
    done([
      await ${both},
      await worker({}),
      await worker({ env: {} }),
      await worker({ env: {}, execArgv: [] }),
      JSON.parse((await promisify(execFile)(process.execPath, ["-e", ${inChild}], { env: {} })).stdout),
      JSON.parse(execFileSync(process.execPath, ["-e", ${inChild}], { env: {} })),
    ]);`,
    { port: own.port },
  );
  expect(await result()).toEqual(Array.from({ length: 6 }, () => ["hello", "ECONNREFUSED"]));
  expect([own.connections, other.connections]).toEqual([6, 0]);
  expect(new Set(sandbox.blocked())).toEqual(new Set([`connect 127.0.0.1:${other.port}`]));
});

test("datagrams, DNS queries and other programs are refused, and a stand-in runs in its program's place", async () => {
  const server = createSocket("udp4");
  const received = vi.fn();
  await once(server.on("message", received).bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address();
  const { sandbox, result } = run(`
    import { spawn, spawnSync } from "node:child_process";
    import { createSocket } from "node:dgram";
    import { lookup, Resolver } from "node:dns/promises";
    import { once } from "node:events";
    const resolver = new Resolver({ timeout: 500, tries: 1 });
    resolver.setServers(["127.0.0.1:${port}"]);
    done([
      await new Promise((resolve) => createSocket("udp4").send("x", ${port}, "127.0.0.1", (error) => resolve(error?.code))),
      await resolver.resolve4("name.invalid").catch(() => "refused"),
      (await lookup("localhost")).address,
      spawnSync("echo hi", { shell: true }).error?.code,
      (await once(spawn("echo hi", { shell: true }), "error"))[0].code,
      String(spawnSync("shell", ["-c", "anything"]).stdout).trim(),
    ]);`);
  expect(await result()).toEqual(["ECONNREFUSED", "refused", "127.0.0.1", "ENOENT", "ENOENT", "2"]);
  expect(received).not.toHaveBeenCalled();
  expect(sandbox.blocked()).toEqual([
    "send a UDP datagram",
    "resolve name.invalid",
    expect.stringMatching(/^run .*echo hi/),
    expect.stringMatching(/^run .*echo hi/),
  ]);
});

test("HTTP goes to the parent, the user's environment stays out and the clock can be moved", async () => {
  vi.stubEnv("OPENAI_API_KEY", "the user's key");
  const other = await listener();
  const url = `http://127.0.0.1:${other.port}/api/chat`;
  const { sandbox, call, result } = run(
    `import { homedir } from "node:os";
    const before = Date.now();
    const answer = await (await fetch("${url}", { method: "POST", body: "é" })).text();
    const days = [Date.now(), +new Date()].map((now) => Math.round((now - before) / 86_400_000));
    done({ answer, days, home: homedir(), key: process.env.OPENAI_API_KEY ?? null });`,
    {
      async fetch(request) {
        await call("setClockOffset", 2 * 86_400_000);
        return new Response(`${request.url} ${await request.text()}`);
      },
    },
  );
  expect(await result()).toEqual({ answer: `${url} é`, days: [2, 2], home: sandbox.home, key: null });
  expect(other.connections).toBe(0);
});

test("a process that loses its parent removes its home and ends", async () => {
  const { sandbox, child, call } = run("setInterval(() => {}, 1000);");
  await call("memoryUsed");
  child.disconnect();
  await once(child, "exit");
  expect(existsSync(sandbox.home)).toBe(false);
});
