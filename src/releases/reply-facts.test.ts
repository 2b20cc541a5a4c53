import { expect, it } from "vitest";
import { createContext } from "../resolver/context.js";
import { resolveTurn } from "../resolver/turn.js";
import { statesSameFacts } from "./reply-facts.js";

// This model's default is medium, and it offers off to xhigh.
const context = createContext({ model: "openai/gpt-5.5" });

it.each([
  ["/think", "Current thinking level: medium.\nOptions: default, off, low, medium, high.", true],
  ["/think", "You can choose low, medium or high. It is now medium.", true],
  ["/think", "Current thinking level: high.\nOptions: default, off, low, medium, high.", false],
  ["/think", "Current thinking level: high (low|medium|high)", false],
  ["/fast", "Current fast mode: off (default).\nOptions: status, on, off.", true],
  ["/fast", "Current fast mode: on.\nOptions: status, on, off.", false],
  ["/verbose", "Current verbose level: full. Turn it offline?", false],
  ["/status", "Model: gpt-5.5\nThink: medium · Fast: off · Text: low", true],
  ["/status", "Model: gpt-5.5\nThink: high · Fast: off", false],
  ["/think max", "No. Use one of: xhigh, high, medium, low, minimal, off.", true],
  ["/think max", "That level is not supported.", true],
  ["/think max", "No. Use one of: off, low, medium, high.", false],
  ["/think big", "Valid levels: default, off, minimal, low, medium, high, xhigh.", true],
  ["/think big", "Valid levels: off, on.", false],
  ["/think low", "⚙️ Thinking level set to low.", true],
  ["/think low", "Thinking level set to high.", false],
])("after %j, takes %j for the reference's reply: %s", (message, text, agrees) => {
  const [reply] = resolveTurn(context, {}, message).replies;

  expect(statesSameFacts(text, reply)).toBe(agrees);
});
