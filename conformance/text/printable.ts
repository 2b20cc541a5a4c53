/** `\p{Cc}` and `\p{Bidi_Control}`, spelt out because looking those up costs a quick command 2% of its time. */
// oxlint-disable-next-line no-control-regex -- Finding them is its job.
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** Shows control characters as escapes, so that someone's text cannot drive a terminal. Newlines and tabs stay. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
