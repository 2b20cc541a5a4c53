import * as v from "valibot";
import { InputError } from "../../../src/errors.js";
import { matchesGlob } from "../../../src/glob.js";
import type { JsonObject } from "../../../src/json.js";
import { MatcherSchema } from "../../comparison/schemas.js";
import { parseData, readDataFile } from "../../files/data-file.js";
import { formatVersion } from "../../files/format-version.js";

/** By dotted path into a request's body, or `url` or `headers.NAME`. */
const fields = v.optional(v.record(v.string(), MatcherSchema));

const ContractSchema = v.pipe(
  v.strictObject({
    /** Globs over `provider/id` or the id. Default: every model. */
    models: v.optional(v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty())),
    /** What each field may be, when it is sent. */
    accepts: fields,
    /** What a request must have at `off`, at every other level, and in fast mode. */
    off: fields,
    on: fields,
    fast: fields,
    /** Whether the reasoning before a tool call must come back with the call's result. */
    replaysReasoning: v.optional(v.boolean()),
  }),
  v.check(
    ({ accepts, off, on, fast, replaysReasoning }) =>
      replaysReasoning !== undefined || Object.keys({ ...accepts, ...off, ...on, ...fast }).length > 0,
    "a contract needs a field under accepts, off, on or fast, or replaysReasoning",
  ),
);

export const ContractFileSchema = v.strictObject({
  version: formatVersion("contract file", 1),
  contracts: v.pipe(v.array(ContractSchema), v.nonEmpty("the file states no contract")),
});

/** What an author says that their vendor takes and needs. */
export type VendorContract = v.InferOutput<typeof ContractSchema>;

export function readContracts(file: string): VendorContract[] {
  return parseData(ContractFileSchema, readDataFile(file)).contracts;
}

function coversModel({ models }: VendorContract, { ref, id }: { ref: string; id: string }): boolean {
  return !models || [ref, id].some((name) => matchesGlob(name, models));
}

/** A contract about none of a whole catalog's models would pass without having been checked. */
export function assertContractsApply(
  contracts: readonly VendorContract[],
  models: readonly { ref: string; id: string }[],
): void {
  const idle = contracts.find((contract) => !models.some((model) => coversModel(contract, model)));
  if (idle && models.length > 0)
    throw new InputError(
      `The contract for ${idle.models?.join(", ")} is about none of the models. Correct its "models".`,
    );
}

/** A header is the same in any case, and a request has its name in lower case. */
function withLowerCaseHeaders(clause: JsonObject = {}): JsonObject {
  return Object.fromEntries(
    Object.entries(clause).map(([path, wanted]) => [
      path.startsWith("headers.") ? path.toLowerCase() : path,
      wanted,
    ]),
  );
}

/** The contracts that cover a model, as one. For a field that several name, the last holds. */
export function contractFor(
  contracts: readonly VendorContract[],
  model: { ref: string; id: string },
): VendorContract {
  return contracts
    .filter((contract) => coversModel(contract, model))
    .reduce<VendorContract>(
      (all, { accepts, off, on, fast, replaysReasoning = all.replaysReasoning }) => ({
        accepts: { ...all.accepts, ...withLowerCaseHeaders(accepts) },
        off: { ...all.off, ...withLowerCaseHeaders(off) },
        on: { ...all.on, ...withLowerCaseHeaders(on) },
        fast: { ...all.fast, ...withLowerCaseHeaders(fast) },
        replaysReasoning,
      }),
      {},
    );
}

/** The fields by which the author says that the level travels. */
export function pathsOf({ accepts, off, on }: VendorContract): string[] {
  return Object.keys({ ...accepts, ...off, ...on });
}

/** Whether a field is one of those, or inside one. */
export function isStated(contract: VendorContract, path: string): boolean {
  return pathsOf(contract).some((stated) => `${path}.`.startsWith(`${stated}.`));
}
