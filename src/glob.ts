import picomatch from "picomatch";

/** Globs where `*` also matches a slash, because model ids have them. An empty one matches nothing. */
export function matchesGlob(text: string, globs: readonly string[]): boolean {
  return picomatch.isMatch(text, globs.filter(Boolean), { bash: true, dot: true, nocase: true });
}

export function isGlob(pattern: string): boolean {
  return /[*?[\]{}]/.test(pattern);
}
