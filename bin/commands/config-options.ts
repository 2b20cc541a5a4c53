import { Option } from "commander";
import { pathOption } from "../options.js";

export const configOption = (): Option =>
  pathOption("-c, --config <file>", "an OpenClaw config (default: the one that OpenClaw would read)");

export const agentOption = (): Option =>
  new Option("-a, --agent <id>", "the agent (default: the config's default one)");
