import { homedir } from "node:os";
import type { JsonObject } from "../../../src/json.js";

/** One way to sign in to a provider. */
export interface AuthMethod {
  id: string;
  kind?: string;
  run(context: object): Promise<{ configPatch?: JsonObject } | undefined>;
}

interface Question {
  message?: string;
  initialValue?: unknown;
  initialValues?: unknown[];
  sensitive?: boolean;
  options?: { value: unknown }[];
}

/** The others need a browser. */
const KINDS = ["api_key", "token", "custom"];

/** A wizard that cannot reach its server may ask again for ever. */
const MOST_QUESTIONS = 20;

export function usualMethod(methods: readonly AuthMethod[] = []): AuthMethod | undefined {
  return KINDS.flatMap((kind) => methods.filter((method) => method.kind === kind))[0];
}

/** A user who has a key and takes every default. Any other answer would be made up. */
function prompterWith(apiKey: string): object {
  let asked = 0;
  const answering = (answerTo: (question: Question) => unknown) => async (question: Question) => {
    const answer = ++asked > MOST_QUESTIONS ? undefined : answerTo(question);
    if (answer === undefined) throw new Error(`it asks "${question.message}"`);
    return answer;
  };
  const wantsKey = ({ sensitive, message = "" }: Question): boolean =>
    sensitive ?? /\b(key|token)\b/i.test(message);
  const ignore = async (): Promise<void> => {};

  return {
    text: answering((question) => (wantsKey(question) ? apiKey : question.initialValue || undefined)),
    confirm: answering(({ initialValue }) => initialValue ?? true),
    select: answering(({ initialValue, options }) => initialValue ?? options?.[0]?.value),
    multiselect: answering(
      ({ initialValues, options }) => initialValues ?? options?.map(({ value }) => value),
    ),
    intro: ignore,
    outro: ignore,
    note: ignore,
    plain: ignore,
    progress: () => ({ update() {}, stop() {} }),
  };
}

/** What signing in with this key adds to a user's config. */
export async function configWrittenBy(
  method: AuthMethod,
  config: JsonObject,
  apiKey: string,
): Promise<JsonObject> {
  const result = await method.run({
    config: structuredClone(config),
    env: process.env,
    agentDir: homedir(),
    workspaceDir: homedir(),
    prompter: prompterWith(apiKey),
    runtime: {
      log() {},
      error() {},
      exit(code: number): never {
        throw new Error(`it exits with ${code}`);
      },
    },
    opts: {},
    secretInputMode: "plaintext",
    allowSecretRefPrompt: false,
    isRemote: false,
    openUrl: () => Promise.reject(new Error("it needs a browser")),
    oauth: {},
  });
  return result?.configPatch ?? {};
}
