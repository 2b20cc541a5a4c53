import type { Feature } from "../protocol/capabilities.js";

/** Each field's first key, with the feature that a target needs to show it. */
export const FIELD_ROOTS = {
  replies: "replies",
  previews: "replies",
  rejected: "replies",
  prompt: "prompt",
  session: "session",
  picker: "picker",
  requests: "requests",
  /** Short for `requests.0.body`. */
  body: "requests",
  /** The first request's body as one text. */
  bodyText: "requests",
} as const satisfies Record<string, Feature>;

/** Any other field, such as `format`, is one of the request. */
export function featureShowing(field: string): Feature {
  if (/^requests\.[^.]+\.replayed\b/.test(field)) return "history";

  return (FIELD_ROOTS as Record<string, Feature>)[field.split(".")[0]!] ?? "requests";
}
