import { resolve } from "node:path";

/** Where the user wants a CPU profile of each gateway. It is absolute, because a gateway has its own working folder. */
export function profileFolder(): string | undefined {
  const folder = process.env.THINKCHECK_GATEWAY_PROFILE;
  return folder ? resolve(folder) : undefined;
}
