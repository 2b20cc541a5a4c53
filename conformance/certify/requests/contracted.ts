import { describeMatcher, describeValue, matches, type Matcher } from "../../../src/releases/matcher.js";
import type { Defect } from "../check.js";
import { allOf, occasionOf, type RequestCheck, type Sending } from "./subject.js";
import type { VendorContract } from "./vendor-contract.js";

function demandsOn({ level, stage, whole }: Sending, contract: VendorContract): [path: string, Matcher][] {
  return [
    ...Object.entries(contract.accepts ?? {}).filter(([path]) => path in whole),
    ...Object.entries((level === "off" ? contract.off : contract.on) ?? {}),
    ...Object.entries((stage === "fast" && contract.fast) || {}),
  ];
}

export const contracted: RequestCheck = {
  id: "request.contract",
  faults: (subject) =>
    allOf(subject).flatMap((sending) =>
      demandsOn(sending, subject.contract)
        .filter(([path, wanted]) => !matches(sending.whole[path], wanted))
        .map(([path, wanted]): Defect => ({
          severity: "error",
          level: sending.level,
          message: `by the vendor's contract, ${path} must be ${describeMatcher(wanted)}`,
          evidence: `At ${occasionOf(sending)}, it is ${describeValue(sending.whole[path])}.`,
          fix: "Send what the vendor takes, or correct the contract.",
        })),
    ),
};
