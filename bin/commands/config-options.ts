import { Option } from "commander";
import { pathOption, specOption } from "../options.js";

export const configOption = (): Option =>
  pathOption("-c, --config <file>", "an OpenClaw config (default: the one that OpenClaw would read)");

export const agentOption = (): Option =>
  new Option("-a, --agent <id>", "the agent (default: the config's default one)");

export const releaseOption = (): Option =>
  new Option(
    "--release <version>",
    "the OpenClaw release to answer for (default: the installed one, else the config's, else the newest)",
  );

export const pageOption = (): Option => specOption("give what this revision of the page says instead");
