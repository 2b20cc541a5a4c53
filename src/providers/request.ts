import { isObject, type JsonObject } from "../json.js";
import { PROVIDER_IDS } from "../models/provider-ids.js";
import { BASE_LEVELS, type ThinkingLevel } from "../spec/levels.js";
import { hasFault } from "../spec/row-traits.js";
import { withParams } from "./params.js";
import { overlaid, type Call, type Provider, type WireField, type WireFormatName } from "./provider.js";

export interface ProviderRequest {
  url: string;
  format: WireFormatName;
  /** The fields that matter here, around the prompt. A real client adds tools, history and a system prompt. */
  body: JsonObject;
  /** What the thinking level decided. */
  thinking: WireField[];
  /** What fast mode decided. Empty where it has no effect. */
  fast: WireField[];
}

type Envelope = (model: string, text: string) => [path: string, body: JsonObject];

const chat = (model: string, content: string): JsonObject => ({
  model,
  stream: true,
  messages: [{ role: "user", content }],
});

const ENVELOPES: Record<WireFormatName, Envelope> = {
  "anthropic-messages": (model, text) => [
    "/v1/messages",
    Object.assign(chat(model, text), { max_tokens: 32_000 }),
  ],
  "chat-completions": (model, text) => ["/chat/completions", chat(model, text)],
  ollama: (model, text) => ["/api/chat", chat(model, text)],
  "openai-responses": (model, content) => [
    "/responses",
    { model, stream: true, input: [{ role: "user", content }] },
  ],
  gemini: (model, text) => [
    `/models/${model}:streamGenerateContent?alt=sse`,
    { contents: [{ role: "user", parts: [{ text }] }] },
  ],
  "bedrock-converse": (model, text) => [
    `/model/${encodeURIComponent(model)}/converse`,
    { messages: [{ role: "user", content: [{ text }] }] },
  ],
  "claude-cli": (model, prompt) => ["/claude-cli/launch", { flags: { "--model": model }, env: {}, prompt }],
};

function setField(body: JsonObject, { path, value }: WireField): void {
  const keys = path.split(".");
  const last = keys.pop()!;
  let parent = body;
  for (const key of keys) {
    if (!isObject(parent[key])) {
      if (value === undefined) return;
      parent[key] = {};
    }
    parent = parent[key] as JsonObject;
  }
  if (value === undefined) delete parent[last];
  else parent[last] = value;
}

/** A request's body before any level or fast mode has decided a field. */
export function envelopeOf(format: WireFormatName, model: string, prompt: string): JsonObject {
  return ENVELOPES[format](model, prompt)[1];
}

/** A copy of a request with these fields in place of its own at the same paths. */
export function withFields(
  request: ProviderRequest,
  { thinking = [], fast = [] }: Partial<Pick<ProviderRequest, "thinking" | "fast">>,
): ProviderRequest {
  const body = structuredClone(request.body);
  for (const field of [...thinking, ...fast]) setField(body, field);

  return {
    ...request,
    body,
    thinking: overlaid(request.thinking, thinking),
    fast: overlaid(request.fast, fast),
  };
}

/** Some releases check the level again without the model's row. Ollama then offers only `off`, and others the base levels. */
function levelInRun({ model, level, spec }: Call): ThinkingLevel {
  if (!hasFault(spec, "level-checked-without-row")) return level;
  if (model.provider.startsWith("ollama") && PROVIDER_IDS.includes(model.provider)) return "off";
  if (BASE_LEVELS.includes(level) || PROVIDER_IDS.includes(model.provider)) return level;

  return level === "adaptive" ? "medium" : "high";
}

export function buildRequest(provider: Provider, call: Call, prompt: string): ProviderRequest {
  const { model } = call;
  const { format, baseUrl } = provider.route(model, call.auth);
  const [path, body] = ENVELOPES[format](model.id, prompt);
  const thinking = withParams(
    provider.thinkingFields({ ...call, level: levelInRun(call) }),
    format,
    model.params,
  );
  const fast = provider.fastFields?.(call) ?? [];
  for (const field of [...thinking, ...fast]) setField(body, field);
  if (call.level === "ultra")
    body.instructions = "Proactive sub-agent use is wanted: hand over independent parts.";
  return { url: publicBase(baseUrl, path) + path, format, body, thinking, fast };
}

/** A base URL without credentials or a query, which may be secret, and without what the path repeats. */
function publicBase(baseUrl: string, path: string): string {
  const base = baseUrl.replace(/\/\/[^/]*@/, "//").replace(/\/?(?:[?#].*)?$/s, "");
  return base.endsWith("/v1") && /^\/(v1|api)\//.test(path) ? base.slice(0, -3) : base;
}
