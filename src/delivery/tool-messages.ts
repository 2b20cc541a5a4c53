import { inheritedPath } from "../models/agents.js";
import { stringAt, valueAt, type JsonObject } from "../json.js";
import type { Context } from "../resolver/context.js";

export interface ToolCall {
  name: string;
  args: JsonObject;
}

const MAX_OUTPUT_LENGTH = 8000;

function label({ name }: ToolCall): string {
  return `🛠️ ${name.charAt(0).toUpperCase()}${name.slice(1)}`;
}

function shellDetail({ config, agent, spec }: Context, command: string, verbose: string): string | undefined {
  if (verbose !== "full" && spec.has("verbose.shell-hidden")) return undefined;
  const explanation = `run ${command.split(/\s/, 1)[0]}`;
  const isRaw = valueAt(config, inheritedPath(config, agent, ["toolProgressDetail"])) === "raw";
  return isRaw ? `${explanation}, ${command}` : explanation;
}

/** What the sender sees when a tool starts. */
export function toolStarted(context: Context, call: ToolCall, verbose: string): string[] {
  if (verbose === "off") return [];
  const command = stringAt(call.args, ["command"]);
  const detail =
    command === undefined
      ? Object.values(call.args).find((value) => typeof value === "string")
      : shellDetail(context, command, verbose);
  return [detail ? `${label(call)}: ${detail}` : label(call)];
}

/** What the sender sees when a tool has finished. */
export function toolFinished(
  { spec }: Context,
  call: ToolCall,
  result: { output?: string; error?: string },
  verbose: string,
): string[] {
  if (result.error !== undefined) {
    const showsDetail = verbose === "full" || (verbose === "on" && spec.has("verbose.failure-detail-on"));
    return [`⚠️ ${label(call)} failed${showsDetail ? `: ${result.error}` : ""}`];
  }
  return verbose === "full" && result.output
    ? [`${label(call)}\n${result.output.slice(0, MAX_OUTPUT_LENGTH)}`]
    : [];
}
