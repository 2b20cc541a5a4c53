import type { Plugin } from "../install/plugin.js";

/** The model list that was set up for a plugin. Vendors serve theirs under any path, so it answers every `GET`. */
export function modelListFor({ method }: Request, plugins: readonly Plugin[]): Response | undefined {
  const list = plugins.map(({ setup }) => setup?.modelList).find(Boolean);

  return list && method === "GET" ? Response.json(list) : undefined;
}
