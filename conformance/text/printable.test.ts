import { expect, it } from "vitest";
import { printable } from "./printable.js";

it("escapes what Unicode calls a control, but for newlines and tabs, and nothing else", () => {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(characters.filter((character) => printable(character) !== character)).toEqual(
    characters.filter((character) => /[^\P{Cc}\n\t]|\p{Bidi_Control}/u.test(character)),
  );
});
