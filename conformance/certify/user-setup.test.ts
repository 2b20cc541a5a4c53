import { expect, it } from "vitest";
import { scratch } from "../run/test-support.js";
import { assertContractsApply } from "./requests/vendor-contract.js";
import { readUserSetup } from "./user-setup.js";

const path = scratch();
const contractWith = (contract) => path("contract.json", { version: 1, contracts: [contract] });

it("reads a config with the given variables and without its credentials", () => {
  const acme = { baseUrl: "https://${ACME_REGION}.acme.example/v1", apiKey: "sk-live-0123456789abcdefgh" };
  const config = path("openclaw.json", `\ufeff${JSON.stringify({ models: { providers: { acme } } })}\r\n`);
  const setup = readUserSetup({ config, env: ["ACME_REGION=eu", "ACME_FLAGS=a=b"] });

  expect(setup.env).toEqual({ ACME_REGION: "eu", ACME_FLAGS: "a=b" });
  expect(setup.config.models.providers.acme).toEqual({
    baseUrl: "https://eu.acme.example/v1",
    apiKey: "redacted",
  });
});

it.each([
  [
    () => ({ env: ["A=1", "sk-live-0123"] }),
    /^--env number 2 must be NAME=VALUE, as in --env ACME_REGION=eu.$/,
  ],
  [() => ({ env: ["HOME=/home/me"] }), /cannot set HOME/],
  [() => ({ env: ["NODE_OPTIONS=--inspect"] }), /cannot set NODE_OPTIONS/],
  [() => ({ modelList: path("list.json", "7") }), /list.json:1: a model list is a JSON object or list/],
  [() => ({ contract: contractWith({ models: ["a"] }) }), /contract.json:1: .*a contract needs a field/],
  [() => ({ contract: contractWith({ accept: {} }) }), /contracts.0.accept: this key is not known/],
])("refuses bad input %#", (given, cause) => {
  expect(() => readUserSetup(given())).toThrow(cause);
});

it("refuses a contract about none of the models", () => {
  const { contracts } = readUserSetup({
    contract: contractWith({ models: ["gradde"], replaysReasoning: true }),
  });

  expect(() => assertContractsApply(contracts, [{ ref: "acme/graded", id: "graded" }])).toThrow("gradde");
});
