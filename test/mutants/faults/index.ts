import type { Mutant } from "../mutant.js";
import { CONVERSATION_MUTANTS } from "./conversation.js";
import { DELIVERY_MUTANTS } from "./delivery.js";
import { PARSING_MUTANTS } from "./parsing.js";
import { PROVIDER_MUTANTS } from "./providers.js";
import { RESOLUTION_MUTANTS } from "./resolution.js";

export const MUTANTS: Mutant[] = [
  ...PARSING_MUTANTS,
  ...RESOLUTION_MUTANTS,
  ...PROVIDER_MUTANTS,
  ...DELIVERY_MUTANTS,
  ...CONVERSATION_MUTANTS,
];
