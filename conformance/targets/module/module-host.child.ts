import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import type * as Jiti from "jiti";
import { messageOf } from "../../../src/errors.js";
import type { AdapterRequest } from "../../protocol/adapter.js";
import type { ParentApi, SandboxPolicy } from "../../sandbox/contract.js";
import { denyNetwork } from "../../sandbox/deny-network.js";
import { forwardRequests } from "../../sandbox/forward-requests.js";
import { connectRpc } from "../../sandbox/rpc.js";
import type { Adapter, PlayStep } from "./adapter.js";

// Stdout carries the protocol, so what the module prints goes to stderr.
const writeResponse = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

const noPorts = { port: -1 } as SandboxPolicy;
denyNetwork(noPorts, (attempt) => console.error(`thinkcheck refused to ${attempt}`));
forwardRequests(noPorts, connectRpc<ParentApi>(process, {}));

let adapter: Adapter;
let revision: string | undefined;
let playStep: PlayStep;

async function load(file: string): Promise<Adapter> {
  // It cannot be bundled, because it loads its compiler from beside its own file.
  const { createJiti } = createRequire(import.meta.url)("jiti") as typeof Jiti;
  const loaded = await createJiti(file).import<Partial<Adapter> | null>(file, { default: true });
  if (typeof loaded?.open === "function") return loaded as Adapter;
  throw new Error(
    `${file} must export an adapter as its default: an object with \`capabilities\` and \`open\`.`,
  );
}

async function handle(request: AdapterRequest): Promise<object> {
  if (request.type === "step") return (await playStep(request.step)) ?? {};
  if (request.type === "open") {
    playStep = await adapter.open(request.setup, { revision });
    return {};
  }
  revision = request.revision;
  adapter = await load(process.argv[2]!);
  const { capabilities, catalog, release, defaultRuns, timeoutSeconds } = adapter;
  return { version: request.version, capabilities, catalog, release, defaultRuns, timeoutSeconds };
}

createInterface({ input: process.stdin })
  .on("line", async (line) => {
    const request = JSON.parse(line) as AdapterRequest;
    const outcome = await handle(request).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    writeResponse(`${JSON.stringify({ id: request.id, ...outcome })}\n`);
  })
  .on("close", () => process.exit());
