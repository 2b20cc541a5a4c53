import { listAt, valueAt } from "../../json.js";
import { thoughtSignatureOf } from "../history.js";
import { isFromAnotherSigner } from "../signature.js";
import { fieldAt, objectOnly, type Clause, type Contract } from "./contract.js";

const SDK = "@google/genai 3.12.0";
const LEVEL = "generationConfig.thinkingConfig.thinkingLevel";
const BUDGET = "generationConfig.thinkingConfig.thinkingBudget";
const DYNAMIC = -1;

/** Gemini 3 and later, and the aliases that now lead there. */
const VERIFIES_SIGNATURES = /^gemini-([3-9]|(flash|pro)-latest)/;

const unknownLevel: Clause["fault"] = (body) => {
  const level = fieldAt(body, LEVEL);
  // JSON for a protocol buffer may also give an enum by its number.
  return typeof level !== "string" || /^(minimal|low|medium|x?high|thinking_level_unspecified)$/i.test(level)
    ? undefined
    : `thinkingLevel must be one of MINIMAL, LOW, MEDIUM, HIGH, XHIGH, not ${JSON.stringify(level)}`;
};

const bothControls: Clause["fault"] = (body) =>
  fieldAt(body, LEVEL) !== undefined && fieldAt(body, BUDGET) !== undefined
    ? "thinkingLevel and thinkingBudget must not be sent together"
    : undefined;

function partWith(key: string, content: unknown): unknown {
  return listAt(content, ["parts"]).find((part) => valueAt(part, [key]) !== undefined);
}

/** Only the calls since the user last wrote are verified, and of parallel calls only the first. */
const unsignedCall: Clause["fault"] = (body) => {
  const contents = listAt(body, ["contents"]);
  const turnStart = contents.findLastIndex(
    (content) => valueAt(content, ["role"]) !== "model" && partWith("text", content),
  );
  const signatures = contents
    .slice(turnStart + 1)
    .flatMap((content) => partWith("functionCall", content) ?? [])
    .map(thoughtSignatureOf);

  return signatures.some((signature) => !signature || isFromAnotherSigner("gemini", signature))
    ? "a function call of the current turn must come back with its thoughtSignature"
    : undefined;
};

function budgetRange(models: RegExp, min: number, max: number, special: number[]): Clause {
  return {
    source: "Google's Gemini thinking guide",
    models,
    fault(body) {
      const budget = fieldAt(body, BUDGET);
      if (typeof budget !== "number" || special.includes(budget) || (budget >= min && budget <= max))
        return undefined;
      return `thinkingBudget must be ${special.join(", ")} or from ${min} to ${max} on this model, not ${budget}`;
    },
  };
}

export const gemini: Contract = {
  vendor: "Google",
  host: /^generativelanguage\.googleapis\.com$/,
  clauses: {
    gemini: [
      { source: SDK, fault: objectOnly("generationConfig.thinkingConfig") },
      { source: SDK, fault: unknownLevel },
      { source: "Google's Gemini 3 guide", fault: bothControls },
      { source: "Google's thought signatures guide", models: VERIFIES_SIGNATURES, fault: unsignedCall },
      budgetRange(/^gemini-2\.5-pro/, 128, 32_768, [DYNAMIC]),
      budgetRange(/^gemini-2\.5-flash(?!-lite)/, 0, 24_576, [DYNAMIC]),
      budgetRange(/^gemini-2\.5-flash-lite/, 512, 24_576, [DYNAMIC, 0]),
    ],
  },
};
