import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { printable } from "../conformance/text/printable.js";
import { commandLine } from "./command-line.js";

const WORDS = [
  "a/b@1",
  "two words",
  "it's",
  "$HOME",
  "`id`",
  "*",
  "~",
  "=x",
  "#",
  "!",
  "",
  "a\\b",
  "é\n'\\\u001b\u202e1",
  "##[x",
];

it.runIf(process.platform !== "win32")(
  "gives bash each word as it is, also once it is made printable",
  () => {
    const command = printable(commandLine(["printf", "%s\\0", ...WORDS]));
    expect(execFileSync("bash", ["-c", command], { encoding: "utf8" }).split("\0").slice(0, -1)).toEqual(
      WORDS,
    );
  },
);

it("quotes for PowerShell on Windows", () => {
  expect(commandLine(["openclaw@1", "@scope/x", "C:\\a", "it's $x"], "win32")).toBe(
    "openclaw@1 '@scope/x' C:\\a 'it''s $x'",
  );
});
