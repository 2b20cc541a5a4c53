function isBlank(character: string | undefined): boolean {
  return character === " " || character === "\t";
}

/** Takes out a span and one separator beside it, or its whole line if it has one to itself. */
export function removeKeepingSpacing(text: string, start: number, end: number): string {
  let left = start;
  while (isBlank(text[left - 1])) left--;
  let right = end;
  while (isBlank(text[right])) right++;
  const lineEnding = /^(?:\r?\n|$)/.exec(text.slice(right, right + 2))?.[0];

  if (lineEnding !== undefined && (left === 0 || text[left - 1] === "\n")) {
    return text.slice(0, left) + text.slice(right + lineEnding.length);
  }
  if (right > end) return text.slice(0, start) + text.slice(end + 1);
  const separatorBefore = lineEnding !== undefined && left < start ? 1 : 0;
  return text.slice(0, start - separatorBefore) + text.slice(end);
}

export function removeCollapsingSpacing(text: string, start: number, end: number): string {
  return `${text.slice(0, start)} ${text.slice(end)}`.replace(/\s+/g, " ").trim();
}
