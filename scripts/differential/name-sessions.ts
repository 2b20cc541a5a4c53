import * as fc from "fast-check";
import type { Batch, Generate } from "./batch.js";
import { draw, oneOf } from "./random.js";

/** Ways to write one model. The alias `big` belongs to its entry. */
const SPELLINGS = [
  [
    "anthropic/claude-sonnet-4-6",
    "anthropic/sonnet-4.6",
    "Anthropic/claude-sonnet-4-6",
    "anthropic/big",
    "big",
  ],
  ["anthropic/claude-opus-4-8", "anthropic/opus-4.8", "anthropic/opus", "anthropic/big"],
  ["google/gemini-3.1-pro-preview", "google/gemini-3-pro", "google/gemini-3.1-pro", "google/big"],
];

const capitalised = (name: string): string => name.replace(/\/\w/, (start) => start.toUpperCase());

const ANY_NAMING = oneOf(...SPELLINGS).chain((names) => {
  const keys = names.filter((name) => !name.endsWith("big"));

  return fc.record({ model: oneOf(...names), key: oneOf(...keys, ...keys.slice(0, 1).map(capitalised)) });
});

/** A primary model under one spelling, and an entry that sets its level under another. */
export const nameSessions: Generate = async ({ seed, count }) =>
  (await draw(ANY_NAMING, seed, count)).map(({ model, key }): Batch => ({
    config: { agents: { defaults: { models: { [key]: { alias: "big", params: { thinking: "low" } } } } } },
    sessions: [{ model, messages: ["hello"], asPrimary: true }],
  }));
