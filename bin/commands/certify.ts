import { Command } from "commander";
import type { CertifyArguments } from "../actions/certify-action.js";
import { examples, integer, pathOption, repeatable, reporterOption } from "../options.js";

export function certifyCommand(): Command {
  return new Command("certify")
    .description("check that every thinking level of a provider plugin reaches the provider")
    .argument(
      "<plugin>",
      "a folder, a tarball, an npm name, or bundled:ID for one that OpenClaw ships; module:FILE or exec:COMMAND for a client library",
    )
    .addOption(
      repeatable(
        "--target <target>",
        "openclaw@VERSION, openclaw:DIR or openclaw; by default the project's own, else the newest covered",
      ),
    )
    .addOption(repeatable("-m, --model <glob>", "only these models; a plain name need not be in the catalog"))
    .addOption(pathOption("-c, --config <file>", "a user's config, for its settings and rows of this plugin"))
    .addOption(repeatable("--env <name=value>", "a variable that the plugin needs"))
    .addOption(
      pathOption("--model-list <file>", "the JSON with which the vendor's online model list answers"),
    )
    .addOption(pathOption("--contract <file>", "the fields and values that the vendor takes"))
    .option("--profile-only", "check only the rows and profiles, with no gateway")
    .addOption(pathOption("--baseline <file>", "a file of waived findings and expected payloads"))
    .option("--update-baseline", "record the payloads, waive each error and remove stale waivers")
    .addOption(integer("--timeout <seconds>", "how long the plugin may take over one step", 1).default(60))
    .addOption(reporterOption())
    .addHelpText(
      "after",
      examples(
        "certify ./my-plugin",
        "certify @openclaw/deepseek-provider@2026.9.5 -m '*-pro'",
        "certify . --target openclaw@2026.7.1-beta.2 --target openclaw@2026.9.6",
        "certify . --profile-only",
        "certify . --env ACME_URL=https://eu.acme.example --model-list models.json",
        "certify module:adapter.ts -m 'groq/*'",
        "certify . --baseline thinking.json5 --update-baseline",
      ),
    )
    .action(async (plugin: string, options: CertifyArguments) => {
      const { certify } = await import("../actions/certify-action.js");
      process.exitCode = await certify(plugin, options);
    });
}
