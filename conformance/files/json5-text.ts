import JSON5 from "json5";

/** A value as thinkcheck's own files have it. Half of a surrogate pair is escaped, because UTF-8 has no bytes for it. */
export function json5Text(value: unknown): string {
  return JSON5.stringify(value, { space: 2, quote: '"' }).replace(/\p{Cs}/gu, (half) =>
    JSON.stringify(half).slice(1, -1),
  );
}
