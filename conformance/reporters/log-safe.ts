/** GitHub Actions obeys `::` at the start of a line of output and `##[` anywhere in it, so both are broken up. */
export function logSafe(text: string): string {
  return text.replace(/^([^\S\n]*)::/gm, "$1\\::").replaceAll("##[", "##\\[");
}
