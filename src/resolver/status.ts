import type { Resolutions } from "./resolution.js";
import type { Spec } from "../spec/revisions.js";
import type { Reply } from "./reply.js";

/** The part of `/status` that the thinking page describes. */
export function statusReply({ thinking, fast }: Resolutions, spec: Spec): Reply {
  const hidesFast = fast.value === "off" && spec.has("fast.status-hidden");
  const text = hidesFast ? `Think: ${thinking.value}` : `Think: ${thinking.value} · Fast: ${fast.value}`;
  if (spec.has("fast.status-policy")) return { text, rule: "fast.status-policy", facts: [fast.value] };
  return { text, rule: "fast.status", facts: fast.value === "off" ? [] : ["Fast"] };
}
