import { expect, it } from "vitest";
import { jsonText } from "./json.js";

it("escapes what a terminal or a CI log would act on, and keeps the value", () => {
  const value = { text: "\u001b[2J \u009b2J \u007f ##[error] é" };
  expect(jsonText(value)).toContain(String.raw`"\u001b[2J \u009b2J \u007f ##\u005berror] é"`);
  expect(JSON.parse(jsonText(value))).toEqual(value);
});
