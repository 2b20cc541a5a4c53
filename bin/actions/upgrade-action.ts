import { writeStdout } from "../../conformance/files/standard-streams.js";
import { printJson } from "../../conformance/reporters/json.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { readConfig } from "../../src/config/read-config.js";
import { compareReleases, type UpgradeOptions } from "../../src/explain/upgrade/upgrade.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { renderUpgrade } from "../render/render-upgrade.js";

export interface UpgradeArguments extends UpgradeOptions {
  config?: string;
  json?: boolean;
}

export function upgradeAction({ config: file, from, to, json }: UpgradeArguments): ExitCode {
  const config = readConfig({ file });
  const upgrade = compareReleases(config, { from, to });

  if (json) printJson(upgrade);
  else writeStdout(renderUpgrade(upgrade, config, stdoutScreen()));

  if (upgrade.changes.length > 0 || upgrade.findings.length > 0) return EXIT.findings;
  // What could not be compared is never a pass.
  return upgrade.unknown.length > 0 ? EXIT.targetFailed : EXIT.fine;
}
