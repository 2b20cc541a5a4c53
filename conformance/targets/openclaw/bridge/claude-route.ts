import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { CLAUDE_ROUTE } from "./contract.js";

/** The `claude` stand-in can reach only the gateway's port, so its reports go to the mocks from here. */
export const claudeRoute = {
  path: CLAUDE_ROUTE,
  auth: "plugin",
  async handler(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const launch = { method: "POST", body: await text(request) };
    const answer = await fetch(`https://claude-cli.invalid${CLAUDE_ROUTE}`, launch);
    response.writeHead(answer.status).end(await answer.text());
    return true;
  },
};
