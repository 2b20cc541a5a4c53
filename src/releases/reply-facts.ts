import type { Reply } from "../resolver/reply.js";
import { THINKING_LEVELS } from "../spec/levels.js";

const LEVEL = `(?:${[...THINKING_LEVELS, "on"].join("|")})`;
const VALUE = `(?:${LEVEL}|auto|full|raw|stream|status|default)`;

/** Two or more values in a row, as in "Options: off, low or high". It says what may be chosen, not what is. */
const MENU = new RegExp(String.raw`\b${VALUE}(?:(?:,? or |, ?| ?[|/] ?)${VALUE})+\b`, "gi");

/** A part of a status line, as in "Think: high". */
const LABELLED = /\b(Think|Fast): (\w+)/g;

function statesFact(text: string, fact: string): boolean {
  const isWord = /^\w+$/.test(fact);

  return isWord ? text.replace(MENU, "").split(/\W+/).includes(fact) : text.includes(fact);
}

function menuIn(text: string): string {
  const levels = text
    .match(MENU)
    ?.join()
    .toLowerCase()
    .match(new RegExp(String.raw`\b${LEVEL}\b`, "g"));

  return [...new Set(levels)].sort().join();
}

/** A reply need not list the model's levels, but one that does must list the same. */
function listsOtherLevels(text: string, reply: Reply): boolean {
  const isAboutLevels = reply.rule === "think.unsupported" || reply.rule === "session.invalid";
  const menus = [menuIn(text), menuIn(reply.text)];

  return isAboutLevels && menus.every(Boolean) && menus[0] !== menus[1];
}

function labelsOtherValue(text: string, reply: Reply): boolean {
  const expected = new Map(Array.from(reply.text.matchAll(LABELLED), ([, label, value]) => [label, value]));

  return Array.from(text.matchAll(LABELLED)).some(
    ([, label, value]) => expected.has(label) && expected.get(label) !== value,
  );
}

/** Whether a text, in any wording, states the facts of the reference's reply and contradicts none. */
export function statesSameFacts(text: string, reply: Reply): boolean {
  return (
    reply.facts.every((fact) => statesFact(text, fact)) &&
    !listsOtherLevels(text, reply) &&
    !labelsOtherValue(text, reply)
  );
}
