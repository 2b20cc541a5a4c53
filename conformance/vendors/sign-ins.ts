import { http, type RequestHandler } from "msw";

const YEAR_2100_SECONDS = 4_102_444_800;

/** What a client must ask before its first model call. Copilot trades a GitHub token for its own, or for a host. */
export const SIGN_INS: RequestHandler[] = [
  http.get("https://api.github.com/copilot_internal/v2/token", () =>
    Response.json({ token: "thinkcheck-fake-token", expires_at: YEAR_2100_SECONDS }),
  ),
  http.get("https://api.github.com/copilot_internal/user", () =>
    Response.json({ endpoints: { api: "https://api.individual.githubcopilot.com" } }),
  ),
];
