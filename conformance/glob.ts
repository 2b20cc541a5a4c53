import picomatch from "picomatch";

/** Globs where `*` also matches a slash, because model ids have them. */
export function matchesGlob(text: string, globs: readonly string[]): boolean {
  return picomatch.isMatch(text, [...globs], { bash: true, dot: true, nocase: true });
}
