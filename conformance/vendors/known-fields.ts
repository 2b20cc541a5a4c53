import { effortNamed } from "../../src/providers/amount.js";
import { isThinkingPath } from "../../src/providers/sent-fields.js";

/** Fields of the wire formats that set something other than thinking. */
const OTHER_SETTINGS = new Set(
  `max_tokens max_completion_tokens max_output_tokens temperature top_p top_k seed stop stop_sequences stream
  stream_options store include text verbosity response_format tool_choice tool_stream parallel_tool_calls truncation
  frequency_penalty presence_penalty service_tier speed user safety_identifier prompt_cache_key prompt_cache_retention
  previous_response_id context_management cache_control generationConfig toolConfig safetySettings options
  keep_alive`.split(/\s+/),
);

/** These hold names of the sender's own choice. */
const FREE_FORM = ["headers", "metadata"];

const THINKING_NAME = /think|thought|reason|effort|budget/i;

const rootOf = (path: string): string => path.replace(/\..*/s, "");

/**
 * Whether a field of a request, by dotted path, can carry a thinking level. It is `maybe` for one that no wire format
 * has, and whose name and value tell nothing.
 */
export function carriesLevel(path: string, value: unknown): "yes" | "no" | "maybe" {
  // Some vendors have a model of its own for thinking.
  if (isThinkingPath(path) || THINKING_NAME.test(path) || path === "model" || path === "url") return "yes";
  if (OTHER_SETTINGS.has(rootOf(path))) return "no";
  if (effortNamed(value) || value === "off" || value === "none") return "yes";

  return FREE_FORM.includes(rootOf(path)) ? "no" : "maybe";
}
