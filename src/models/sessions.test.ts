import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, it } from "vitest";
import { specFor } from "../spec/revisions.js";
import { readSession } from "./sessions.js";
import { configOf } from "../config/test-support.js";

const spec = specFor();
const ENTRY = {
  thinkingLevel: "high",
  fastMode: true,
  providerOverride: "zai",
  modelOverride: "glm-5.2",
  label: "x",
};
const SESSION = { agent: "ops", overrides: { thinkingLevel: "high", fastMode: true }, model: "zai/glm-5.2" };
const JSON_STORE = "agents/ops/sessions/sessions.json";
const SQLITE_STORE = "agents/ops/agent/openclaw-agent.sqlite";

it("reads a session by its whole key, or by the rest of it for the given agent", () => {
  const config = configOf(
    { agents: { list: [{ id: "ops" }] } },
    { [JSON_STORE]: { "agent:ops:main": ENTRY } },
  );
  expect(readSession(config, spec, "agent:ops:main", "ops")).toEqual({
    ...SESSION,
    key: "agent:ops:main",
    file: join(config.home, JSON_STORE),
  });
  expect(readSession(config, spec, "main", "ops")).toMatchObject(SESSION);
  expect(() => readSession(config, spec, "mian", "ops")).toThrow("Did you mean agent:ops:main?");
  expect(() => readSession(config, spec, "agent:other:main", "ops")).toThrow("no session store");
});

it("follows session.store", () => {
  const config = configOf(
    { session: { store: "~/s/{agentId}.json" } },
    { "s/ops.json": { "agent:ops:main": ENTRY } },
  );
  expect(readSession(config, spec, "agent:ops:main", "ops")).toMatchObject(SESSION);
});

it("does not quote a damaged store", () => {
  const config = configOf({}, { [JSON_STORE]: '{"token": private}' });
  expect(() => readSession(config, spec, "agent:ops:main", "ops")).toThrow(
    /sessions\.json: it is not valid JSON\.$/,
  );
});

it.each([
  ["deep", () => "[".repeat(101), "limit of 100 levels"],
  ["wide", () => `[${"0,".repeat(10_000_000)}0]`, "limit of 10 million values"],
])("refuses a store that is too %s before it is parsed", (_, text, cause) => {
  const config = configOf({}, { [JSON_STORE]: text() });
  expect(() => readSession(config, spec, "main", "ops")).toThrow(cause);
});

it("reads SQLite and leaves no trace", () => {
  const config = configOf({}, { [SQLITE_STORE]: "", [JSON_STORE]: { "agent:ops:main": {} } });
  const read = () => readSession(config, spec, "agent:ops:main", "ops");

  const file = join(config.home, SQLITE_STORE);
  const database = new DatabaseSync(file);
  database.exec(`PRAGMA journal_mode = WAL; CREATE TABLE session_nodes (session_key TEXT, entry_json TEXT);
    INSERT INTO session_nodes VALUES ('agent:ops:main', '${JSON.stringify(ENTRY)}')`);
  expect(read(), "while a gateway has it open").toMatchObject(SESSION);
  database.close();
  const bytes = readFileSync(file);
  expect(read()).toMatchObject(SESSION);
  expect(readdirSync(dirname(file))).toEqual(["openclaw-agent.sqlite"]);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

it.each([
  ["~/s/{agentId}/sessions.json", "s/ops/openclaw-agent.sqlite"],
  ["~/sessions/sessions.json", "sessions/openclaw-agent.ops.sqlite"],
  ["~/s/store.json", "s/store.sqlite"],
])("finds the database behind the custom store %s", (store, database) => {
  const config = configOf({ session: { store } }, { [database]: "not a database" });
  expect(() => readSession(config, specFor(), "agent:ops:main", "ops")).toThrow(
    `Cannot read the sessions in ${join(config.home, database)}`,
  );
});
