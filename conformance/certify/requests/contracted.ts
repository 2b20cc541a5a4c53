import { valueAt } from "../../../src/json.js";
import { describeMatcher, matches, type Matcher } from "../../../src/releases/matcher.js";
import { describeValue } from "../../../src/describe-value.js";
import type { Defect } from "../check.js";
import { allOf, occasionOf, type RequestCheck, type Sending } from "./subject.js";
import type { VendorContract } from "./vendor-contract.js";

/** The requests that each part of a contract is about. */
const APPLIES = {
  off: ({ level }) => level === "off",
  on: ({ level }) => level !== "off",
  fast: ({ stage }) => stage === "fast",
} satisfies Record<string, (sending: Sending) => boolean>;

const PARTS = ["off", "on", "fast"] as const;

/** Any part of a request. `whole` has only some of its leaves, but finds one whose key has a dot in it. */
function sentAt({ request, headers, whole }: Sending, path: string): unknown {
  if (Object.hasOwn(whole, path)) return whole[path];
  return valueAt({ ...request.body, headers }, path.split("."));
}

function demandsOn(sending: Sending, contract: VendorContract): [path: string, Matcher][] {
  return [
    ...Object.entries(contract.accepts ?? {}).filter(([path]) => sentAt(sending, path) !== undefined),
    ...PARTS.filter((part) => APPLIES[part](sending)).flatMap((part) => Object.entries(contract[part] ?? {})),
  ];
}

function breachesIn(sending: Sending, contract: VendorContract): Defect[] {
  return demandsOn(sending, contract)
    .filter(([path, wanted]) => !matches(sentAt(sending, path), wanted))
    .map(([path, wanted]) => ({
      severity: "error",
      level: sending.level,
      message: `by the vendor's contract, ${path} must be ${describeMatcher(wanted)}`,
      evidence: `At ${occasionOf(sending)}, it is ${describeValue(sentAt(sending, path))}.`,
      fix: "Send what the vendor takes, or correct the contract.",
    }));
}

/** The clauses that no request put to the test, which would otherwise seem to hold. */
function untried(sendings: Sending[], contract: VendorContract): Defect[] {
  const unsent = Object.keys(contract.accepts ?? {}).filter((path) =>
    sendings.every((sending) => sentAt(sending, path) === undefined),
  );
  const unplayed = PARTS.filter(
    (part) => Object.keys(contract[part] ?? {}).length > 0 && !sendings.some(APPLIES[part]),
  );
  const mayReplay = sendings.some((sending) => sending.stage === "tool" && APPLIES.on(sending));
  const clauses = [
    ...unsent.map((path) => `accepts.${path}`),
    ...unplayed,
    ...(contract.replaysReasoning && !mayReplay ? ["replaysReasoning"] : []),
  ];

  return clauses.map((clause) => ({
    severity: "warning",
    message: `the contract's ${clause} was not checked`,
    evidence: "None of the model's requests is one that it is about.",
    fix: 'Correct the clause, or leave this model out of its "models".',
  }));
}

export const contracted: RequestCheck = {
  id: "request.contract",
  faults(subject) {
    const { contract } = subject;
    const sendings = allOf(subject);
    // That nothing was sent is another check's finding.
    if (sendings.length === 0) return [];

    return [...sendings.flatMap((sending) => breachesIn(sending, contract)), ...untried(sendings, contract)];
  },
};
