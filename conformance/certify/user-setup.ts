import { readConfig } from "../../src/config/read-config.js";
import { InputError } from "../../src/errors.js";
import type { JsonObject } from "../../src/json.js";
import { readDataFile } from "../files/data-file.js";
import { readContracts, type VendorContract } from "./requests/vendor-contract.js";

/** What the command line names. */
export interface SetupArguments {
  config?: string;
  /** Each as `NAME=VALUE`. */
  env?: string[];
  modelList?: string;
  contract?: string;
}

/** What a plugin's users have, and what its author knows of the vendor. */
export interface UserSetup {
  /** Without its credentials. */
  config: JsonObject;
  env: Record<string, string>;
  modelList?: unknown;
  contracts: VendorContract[];
}

/** These say where a process keeps its files and what it loads, so they would undo its isolation. */
const RESERVED =
  /^(?:HOME|USERPROFILE|(?:LOCAL)?APPDATA|TMPDIR|TE?MP|PATH|(?:NODE|OPENCLAW|THINKCHECK|XDG|LD|DYLD)_\w*)$/i;

function variableIn(assignment: string, position: number): [string, string] {
  const [, name, value] = /^([A-Za-z_]\w*)=(.*)$/s.exec(assignment) ?? [];
  // The text is not shown, because it may be a key whose name was left out.
  if (name === undefined || value === undefined)
    throw new InputError(`--env number ${position + 1} must be NAME=VALUE, as in --env ACME_REGION=eu.`);
  if (RESERVED.test(name)) throw new InputError(`--env cannot set ${name}, which keeps the plugin isolated.`);

  return [name, value];
}

function readModelList(name: string): unknown {
  const file = readDataFile(name);
  if (typeof file.value === "object" && file.value !== null) return file.value;

  throw file.errorAt([], "a model list is a JSON object or list, as the vendor answers it");
}

export function readUserSetup({ config, env = [], modelList, contract }: SetupArguments): UserSetup {
  const variables = Object.fromEntries(env.map(variableIn));

  return {
    config:
      config === undefined ? {} : readConfig({ file: config, env: { ...process.env, ...variables } }).value,
    env: variables,
    modelList: modelList === undefined ? undefined : readModelList(modelList),
    contracts: contract === undefined ? [] : readContracts(contract),
  };
}
