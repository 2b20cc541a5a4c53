import { Option } from "commander";

export const configOption = (): Option =>
  new Option("-c, --config <file>", "an OpenClaw config (default: the one that OpenClaw would read)");

export const agentOption = (): Option =>
  new Option("-a, --agent <id>", "the agent (default: the config's default one)");
