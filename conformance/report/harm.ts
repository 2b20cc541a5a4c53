import { FAST_PATHS, isThinkingPath } from "../../src/providers/sent-fields.js";
import { NO_REQUEST } from "../../src/releases/field-value.js";
import { matches, operatorsOf, textsOf, type Matcher } from "../../src/releases/matcher.js";
import type { Mismatch } from "../comparison/expectation.js";
import { answersOf, type Answer, type Scenario } from "../protocol/scenario.js";

/** What a problem costs a user, worst first. */
export const HARMS = [
  "wrong-level",
  "reasoning-shown",
  "message-lost",
  "request-refused",
  "not-checked",
  "wrong-speed",
  "wrong-request",
  "wrong-setting",
  "wrong-menu",
  "wrong-reply",
  "wording",
] as const;

export type Harm = (typeof HARMS)[number];

export function byHarm(a: { harm: Harm }, b: { harm: Harm }): number {
  return HARMS.indexOf(a.harm) - HARMS.indexOf(b.harm);
}

/** The path of a field within a request's body, if it is one. */
export function bodyPathOf(field: string): string | undefined {
  return /^(?:body|requests\.[^.]+\.body)\.(.+)$/s.exec(field)?.[1];
}

/** A field such as `output_config` holds a thinking control without being one. */
const isAboutThinking = (path: string): boolean => isThinkingPath(path) || isThinkingPath(`${path}.effort`);

const TAG = /<\/?(?:think|thinking|thought)>/i;

function wants(expected: Matcher, text: string): boolean {
  const wanted = operatorsOf(expected)?.filter(([name]) => name !== "lacks" && name !== "not") ?? expected;
  return textsOf(wanted).some((part) => part.includes(text));
}

function harmOfReply({ rule, expected, actual, turn }: Mismatch, answers: readonly Answer[]): Harm {
  const has = (text: string): boolean => matches(actual, { contains: text });
  const texts = answers.map(({ text = [] }) => [text].flat().join(""));
  const parts = texts.flatMap((text) => text.split(TAG).map((part) => part.trim())).filter(Boolean);

  const hidden = [
    ...answers.flatMap(({ reasoning }) => reasoning ?? []),
    ...(rule.startsWith("tags.") ? parts : []),
  ];
  const hasTag = textsOf(actual).some((text) => TAG.test(text)) && !wants(expected, "think>");
  if (hasTag || hidden.some((text) => has(text) && !wants(expected, text))) return "reasoning-shown";

  if (Array.isArray(actual) && actual.length === 0 && turn.form !== "directive-only") return "message-lost";
  if (parts.some((text) => wants(expected, text) && !has(text))) return "message-lost";

  // Had the setting gone wrong too, the stored state would show it, and that harm would rank higher.
  const isAcknowledgement = turn.form === "directive-only" && /\.(?:set|off|clear|auto|raw)$/.test(rule);
  return isAcknowledgement && textsOf(actual).length > 0 ? "wording" : "wrong-reply";
}

function harmOfRequest({ field, rule }: Mismatch): Harm {
  const path = bodyPathOf(field) ?? "";
  if (isAboutThinking(path)) return "wrong-level";
  return FAST_PATHS.includes(path) || rule.startsWith("fast.") ? "wrong-speed" : "wrong-request";
}

/** Whether a message that should have reached the model did not. */
export function isMessageLost({ field, actual }: Mismatch): boolean {
  if (field === "requests") return Array.isArray(actual) && actual.length === 0;
  return actual === NO_REQUEST || (field === "prompt" && actual === null);
}

export function harmOf(mismatch: Mismatch, scenario: Scenario | undefined): Harm {
  const { field, step } = mismatch;
  const [root, key] = field.split(".");
  if (isMessageLost(mismatch)) return "message-lost";
  if (root === "requests" && field.endsWith(".refusal")) return "request-refused";
  if (root === "picker" || root === "rejected") return "wrong-menu";
  if (root === "session") {
    if (key === "thinkingLevel") return "wrong-level";
    return key === "fastMode" ? "wrong-speed" : "wrong-setting";
  }
  if (root !== "replies" && root !== "previews") return harmOfRequest(mismatch);

  const played = scenario?.steps[step];
  const harm = harmOfReply(mismatch, played ? answersOf(played) : []);
  return root === "previews" && harm === "message-lost" ? "wrong-reply" : harm;
}

/** The harm of an error that `certify` found. */
export function harmOfCheck(check: string): Harm {
  if (check === "request.accepted") return "request-refused";
  if (check === "request.sent") return "message-lost";
  if (check === "profile.remap" || check.startsWith("request.")) return "wrong-level";
  if (check.startsWith("profile.")) return "wrong-menu";
  return check.startsWith("plugin.") ? "not-checked" : "wrong-request";
}
