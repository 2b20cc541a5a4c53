import { valueAt } from "../json.js";
import { inheritedPath } from "../models/agents.js";
import type { Pairing } from "./check-model.js";
import type { Fault } from "./finding.js";

/** `toolProgressDetail` shows in no request, so only a known deviation can say that the release ignores it. */
export function checkDelivery({ served: { context, deviations } }: Pairing): Fault[] {
  const { config, agent, spec } = context;
  const path = inheritedPath(config, agent, ["toolProgressDetail"]);
  const deviation = deviations.find(({ rule }) => rule === "verbose.progress-detail");
  if (!deviation || valueAt(config, path) !== "raw") return [];

  return [
    {
      check: "not-carried-out",
      severity: "warning",
      path,
      message: `OpenClaw ${spec.release} does not carry this out. ${deviation.reason} [${deviation.id}]`,
      fix: "Remove the setting, or use a release that has the fix.",
    },
  ];
}
