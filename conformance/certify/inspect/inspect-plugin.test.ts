import { expect, it, vi } from "vitest";
import { specFor } from "../../../src/spec/revisions.js";
import { scratch } from "../../run/test-support.js";
import { inspectPlugin } from "./inspect-plugin.js";

const path = scratch();

/** A plugin whose catalog is refused a connection, and whose catalog and profile hook ask for one URL. */
vi.mock("./inspector.js", () => ({
  InspectorLost: class extends Error {},
  Inspector: class {
    #requests = [];
    #blocked = [];
    log = { tail: () => "" };
    requests = () => [...this.#requests];
    blocked = () => [...this.#blocked];
    close = async () => {};
    within = () => async (method) => {
      if (method === "runCatalog") this.#blocked.push("connect to acme.example");
      if (method === "runCatalog" || method === "inspect")
        this.#requests.push("GET https://acme.example/models");
      return method === "loadPlugin" ? ["acme"] : { unset: [] };
    };
  },
}));

it("sees a profile hook fetch what the catalog has fetched already", async () => {
  const plugin = { id: "acme", root: path("acme"), providers: ["acme"], manifest: {} };
  const job = { plugin, release: {}, spec: specFor(), models: ["acme/model"], setup: {}, timeout: 1 };

  expect((await inspectPlugin(job)).findings).toMatchObject([
    { check: "plugin.network", evidence: "Blocked: GET https://acme.example/models" },
  ]);
});
