import { stringAt } from "../../../src/json.js";
import { textResponse, type WireFormat } from "../wire-format.js";

/**
 * A launch of the `claude` program. Its stand-in posts `{ flags, env, prompt }` to
 * `https://claude-cli.invalid/claude-cli/launch` and prints the answer, so a launch is captured like any request.
 */
export const claudeCli: WireFormat = {
  name: "claude-cli",
  endpoint: /\/claude-cli\/launch$/,
  promptOf: (body) => stringAt(body, ["prompt"]) ?? "",
  respond({ id, chunks }) {
    const text = chunks.join("");
    const lines = [
      { type: "system", subtype: "init", tools: [] },
      { type: "assistant", message: { role: "assistant", content: [{ type: "text", text }] } },
      { type: "result", subtype: "success", is_error: false, result: text },
    ];
    return textResponse(
      "application/x-ndjson",
      lines.map((line) => `${JSON.stringify({ ...line, session_id: `session-${id}` })}\n`).join(""),
    );
  },
};
