/** Code comes first, so that a marker inside it is matched as part of it. */
const CODE_OR_MARKER = /(```.*?(?:```|$)|`[^`\n]*`)|<\s*\/?\s*final(?:\s[^<>]*|\/)?>/gis;

/** Takes out the `<final>` markers that some models put around their answer, but for those in Markdown code. */
export function withoutFinalTags(text: string): string {
  return text.replace(CODE_OR_MARKER, "$1").trim();
}
