const LINE_ENDS = "\n\r\u2028\u2029";

/** The index of the last character of the string or comment that starts here. For anything else, `start`. */
function endOfLiteral(text: string, start: number): number {
  const first = text[start];
  let index = start + 1;
  if (first === '"' || first === "'") {
    while (index < text.length && text[index] !== first) index += text[index] === "\\" ? 2 : 1;
    return index;
  }
  if (text[index] === "*") {
    const end = text.indexOf("*/", index + 1);
    return end < 0 ? text.length : end + 1;
  }
  if (text[index] !== "/") return start;
  while (index < text.length && !LINE_ENDS.includes(text.charAt(index))) index++;
  return index;
}

/** Whether `test` holds for any of the marks that stand outside strings and comments. It sees them in order. */
function someMark(text: string, marks: string, test: (mark: string) => boolean): boolean {
  const pattern = new RegExp(`[${marks.replace("]", "\\]")}"'/]`, "g");

  while (pattern.test(text)) {
    const index = pattern.lastIndex - 1;
    const mark = text.charAt(index);

    if (!marks.includes(mark)) pattern.lastIndex = endOfLiteral(text, index) + 1;
    else if (test(mark)) return true;
  }
  return false;
}

/** Asked before a JSON or JSON5 text is parsed, because parsing millions of levels would exhaust the heap first. */
export function nestsDeeperThan(text: string, levels: number): boolean {
  let depth = 0;

  return someMark(text, "{}[]", (mark) => {
    depth += mark === "{" || mark === "[" ? 1 : -1;
    return depth > levels;
  });
}

/** Likewise for a text that is wide. Each value but the root comes after a comma or an opening bracket. */
export function hasMoreValuesThan(text: string, most: number): boolean {
  let count = 0;

  return someMark(text, "{[,", () => ++count > most);
}
