import { listAt, stringAt, valueAt, type JsonObject } from "../../src/json.js";
import { thinkingBlocksOf, withRole } from "../../src/refusals/history.js";
import { signedReasoning } from "../../src/refusals/signature.js";

/** The thinking blocks that still have the text that their signature was made for. */
export function replayedByClaude(body: JsonObject): (string | undefined)[] {
  return listAt(body, ["messages"])
    .flatMap(thinkingBlocksOf)
    .map(({ text, signature }) => {
      const signed = signedReasoning("claude", signature);
      return signed === text ? signed : undefined;
    });
}

/** The reasoning of a chat's assistant messages, under the first of these keys that each has. */
export function replayedInChat(body: JsonObject, keys: string[]): (string | undefined)[] {
  return withRole(listAt(body, ["messages"]), "assistant").map((message) => {
    const key = keys.find((name) => valueAt(message, [name]));
    return key && stringAt(message, [key]);
  });
}
