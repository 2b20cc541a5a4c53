/** A word that the shell of this platform passes on as it is. */
function quoted(word: string, platform: NodeJS.Platform): string {
  if (platform === "win32") {
    // PowerShell reads a leading `@`, a comma and every kind of single quote specially.
    return /^[\w./:\\=-][\w@./:\\=-]*$/.test(word) ? word : `'${word.replace(/['‘-‛]/g, "$&$&")}'`;
  }
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  // Reports escape these, which would change the word unless it is spelt in bytes.
  const unprintable = /\p{Cc}|\p{Bidi_Control}|(?<=##)\[/gu;
  if (!unprintable.test(word)) return `'${word.replaceAll("'", "'\\''")}'`;
  const inBytes = (character: string): string =>
    Buffer.from(character).toString("hex").replace(/../g, "\\x$&");
  return `$'${word.replace(/['\\]/g, "\\$&").replace(unprintable, inBytes)}'`;
}

/** A command to paste into bash or zsh, or into PowerShell on Windows. */
export function commandLine(words: readonly string[], platform: NodeJS.Platform = process.platform): string {
  return words.map((word) => quoted(word, platform)).join(" ");
}

/** A flag before each of its values. */
export function flagged(flag: string, ...values: (string | number | undefined)[]): string[] {
  return values.flatMap((value) => (value === undefined ? [] : [flag, String(value)]));
}
