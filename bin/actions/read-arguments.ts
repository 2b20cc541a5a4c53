import { readConfig, type LoadedConfig } from "../../src/config/read-config.js";
import { InputError, messageOf } from "../../src/errors.js";
import { MEGABYTE, readStream, textOf } from "../../src/read-input.js";
import { specFor, type Spec } from "../../src/spec/revisions.js";

export interface ScopeArguments {
  config?: string;
  release?: string;
  spec?: string;
}

const MAX_STDIN_BYTES = 16 * MEGABYTE;

async function readStdin(): Promise<string> {
  try {
    const text = textOf(await readStream(process.stdin, MAX_STDIN_BYTES));
    // The last line ending is the shell's or the editor's, not the sender's.
    return text.replace(/\r?\n$/, "");
  } catch (error) {
    throw new InputError(`Cannot read the message from stdin: ${messageOf(error)}.`);
  }
}

/** The messages of a command line, where `-` stands for stdin. */
export async function readMessages(args: readonly string[]): Promise<string[]> {
  if (args.indexOf("-") !== args.lastIndexOf("-")) {
    throw new InputError("Only one message can come from stdin.");
  }

  const piped = args.includes("-") ? await readStdin() : "";
  return args.map((arg) => (arg === "-" ? piped : arg));
}

const PAIR_EXAMPLES = { "--stored": "thinkingLevel=high", "--with": "thinking=high" };

/** Each `KEY=VALUE` of a repeatable option. The engine checks the keys and the values. */
export function readPairs(
  flag: keyof typeof PAIR_EXAMPLES,
  pairs: readonly string[] = [],
): Record<string, string> {
  const values = new Map<string, string>();

  for (const pair of pairs) {
    const [, key, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];

    if (key === undefined) {
      throw new InputError(`${flag} takes KEY=VALUE, as in ${PAIR_EXAMPLES[flag]}; "${pair}" is not that.`);
    }
    if (values.has(key)) throw new InputError(`${flag} sets ${key} more than once. Keep one.`);
    values.set(key, value);
  }

  return Object.fromEntries(values);
}

/** `--config`, `--release` and `--spec`. */
export function readScope({ config, release, spec }: ScopeArguments): {
  config: LoadedConfig;
  release?: string;
  spec?: Spec;
} {
  return {
    config: readConfig({ file: config }),
    release,
    spec: spec === undefined ? undefined : specFor({ revision: spec }),
  };
}
