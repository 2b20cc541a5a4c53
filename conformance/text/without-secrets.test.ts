import { expect, it } from "vitest";
import { withoutSecrets } from "./without-secrets.js";

it.each([
  ["MY_API_KEY=abc cmd", "MY_API_KEY=redacted cmd"],
  [`env DB_PASS="a b" GH_PAT='x' cmd`, "env DB_PASS=redacted GH_PAT=redacted cmd"],
  ["export TOKEN=abc; cmd", "export TOKEN=redacted; cmd"],
  ["DATABASE_URL=postgres://me:pw@db/x cmd", "DATABASE_URL=redacted cmd"],
  ["X=a1B2c3D4e5 cmd", "X=redacted cmd"],
  ["cmd --api-key abc --password=abc --fast", "cmd --api-key redacted --password=redacted --fast"],
  ["cmd sk-ant-api03-abcdefgh", "cmd redacted"],
  ["cmd -H 'Authorization: Bearer abc'", "cmd -H redacted"],
  [`sh -c 'KEY=abc cmd'`, `sh -c 'KEY=redacted cmd'`],
])("hides the credential in %s", (command, shown) => {
  expect(withoutSecrets(`exec:${command}`)).toBe(`exec:${shown}`);
});

it.each([
  "FAULT=never-thinks MODEL=openai/gpt-5.5 MAX_TOKENS=100 python3 adapter.py",
  `API_KEY="$MY_KEY" PATH=$PATH:/opt/bin node "my adapter.js" --mode strict`,
  "cd ../x && cargo run -q",
])("keeps %s, so that it can be run again", (command) => {
  expect(withoutSecrets(`exec:${command}`)).toBe(`exec:${command}`);
});
