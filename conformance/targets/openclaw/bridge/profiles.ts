import type { JsonObject } from "../../../../src/json.js";

/** Makes these the only auth profiles of the main agent, from which the others inherit, and forgets cooldowns. */
export async function replaceProfiles(profiles: Record<string, JsonObject>): Promise<void> {
  const { updateAuthProfileStoreWithLock } = await import("openclaw/plugin-sdk/provider-auth");
  const store = await updateAuthProfileStoreWithLock({
    updater: (current) => Boolean(Object.assign(current, { profiles, usageStats: {}, lastGood: {} })),
  });
  if (!store) throw new Error("OpenClaw did not store the auth profile");
}
