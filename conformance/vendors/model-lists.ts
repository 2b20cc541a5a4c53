import { http, type RequestHandler } from "msw";

type ModelList = (ids: readonly string[]) => RequestHandler[];

const openRouter: ModelList = (ids) => [
  http.get("https://openrouter.ai/api/v1/models", () => {
    const facts = {
      context_length: 200_000,
      top_provider: { max_completion_tokens: 64_000 },
      architecture: { modality: "text->text", input_modalities: ["text"], output_modalities: ["text"] },
      supported_parameters: ["reasoning", "include_reasoning", "tools"],
    };
    return Response.json({ data: ids.map((id) => ({ id, name: id, ...facts })) });
  }),
];

const ollama: ModelList = (ids) => [
  http.get("http://127.0.0.1:11434/api/tags", () => Response.json({ models: ids.map((name) => ({ name })) })),
  http.post("http://127.0.0.1:11434/api/show", () =>
    Response.json({ capabilities: ["completion", "tools", "thinking"] }),
  ),
];

function openAiList(baseUrl: string): ModelList {
  return (ids) => [http.get(`${baseUrl}/models`, () => Response.json({ data: ids.map((id) => ({ id })) }))];
}

/**
 * For the providers that learn of their models only from a server. Each list says that it has the models that were
 * asked for and, where it can, that they reason. So it shows what OpenClaw does with such a model, not what is on offer.
 */
export const MODEL_LISTS: ReadonlyMap<string, ModelList> = new Map([
  ["openrouter", openRouter],
  ["ollama", ollama],
  ["vllm", openAiList("http://127.0.0.1:8000/v1")],
  ["sglang", openAiList("http://127.0.0.1:30000/v1")],
]);
