import { closestTo } from "../../../src/config/suggest.js";
import { describeFields } from "../../reporters/wording.js";
import { only, type RequestCheck } from "./subject.js";
import { pathsOf } from "./vendor-contract.js";

/** The thinking fields that some vendor reads. Two of them may look alike, and neither is then a slip. */
const FIELDS =
  `reasoning_effort reasoning reasoning.effort reasoning.enabled reasoning.max_tokens think thinking
  thinking.type thinking.budget_tokens thinking_budget enable_thinking output_config.effort
  chat_template_kwargs.enable_thinking chat_template_kwargs.thinking chat_template_args.enable_thinking
  generationConfig.thinkingConfig.thinkingBudget generationConfig.thinkingConfig.thinkingLevel`.split(/\s+/);

/** The field that a path is a slip for, if it is one. */
export function meantBy(path: string, format: string): string | undefined {
  // Google takes each name with underscores too.
  const name =
    format === "gemini" ? path.replace(/_(\w)/g, (_all, letter: string) => letter.toUpperCase()) : path;

  return FIELDS.includes(path) || FIELDS.includes(name) ? undefined : closestTo(path, FIELDS);
}

export const spelling: RequestCheck = {
  id: "request.field",
  faults({ sendings, contract }) {
    const paths = new Set(sendings.flatMap(({ whole }) => Object.keys(whole)));

    return [...paths].flatMap((path) => {
      const sending = sendings.findLast(({ whole }) => path in whole);
      const meant = sending && meantBy(path, sending.request.format);
      if (!meant || pathsOf(contract).includes(path)) return [];

      return {
        severity: "error",
        message: `${path} is no field of ${sending.request.format}, and looks like a slip for ${meant}`,
        evidence: `${sending.level} sends ${describeFields(only(sending.whole, [path]))}.`,
        fix: `Write ${meant}. If the vendor does read ${path}, name it in a --contract file.`,
      } as const;
    });
  },
};
