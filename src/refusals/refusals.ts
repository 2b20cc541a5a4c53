import { stringAt, type JsonObject } from "../json.js";
import type { WireFormatName } from "../providers/provider.js";
import { anthropic } from "./contracts/anthropic.js";
import { bedrock } from "./contracts/bedrock.js";
import { deepseek } from "./contracts/deepseek.js";
import { gemini } from "./contracts/gemini.js";
import { ollama } from "./contracts/ollama.js";
import { openai } from "./contracts/openai.js";
import { openrouter } from "./contracts/openrouter.js";

const CONTRACTS = [anthropic, bedrock, deepseek, gemini, ollama, openai, openrouter];

/** Gemini and Bedrock name the model in the path. */
const MODEL_IN_PATH = /\/models?\/([^/:]+)/;

/**
 * Why the vendor would answer 400 to a request's thinking or speed fields, or to the reasoning in its history.
 * Undefined when no confirmed rule says so.
 */
export function refusalOf(
  request: { url: string; format: string; body: JsonObject },
  headers?: Headers,
): string | undefined {
  const url = URL.parse(request.url);
  const contract = url && CONTRACTS.find(({ host }) => host.test(url.host));
  if (!contract || !Object.hasOwn(contract.clauses, request.format)) return undefined;

  const model = MODEL_IN_PATH.exec(url.pathname)?.[1] ?? stringAt(request.body, ["model"]) ?? "";
  for (const clause of contract.clauses[request.format as WireFormatName]!) {
    const fault = (clause.models?.test(model) ?? true) && clause.fault(request.body, headers);
    if (fault) return `${contract.vendor} refuses the request: ${fault} (source: ${clause.source})`;
  }
  return undefined;
}
