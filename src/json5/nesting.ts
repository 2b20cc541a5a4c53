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
  while (index < text.length && !LINE_ENDS.includes(text[index]!)) index++;
  return index;
}

/** Asked before a JSON or JSON5 text is parsed, because parsing millions of levels would exhaust the heap first. */
export function nestsDeeperThan(text: string, levels: number): boolean {
  const marks = /[{}[\]"'/]/g;
  let depth = 0;
  while (marks.test(text)) {
    const index = marks.lastIndex - 1;
    const mark = text[index];
    if (mark === "}" || mark === "]") depth--;
    else if (mark !== "{" && mark !== "[") marks.lastIndex = endOfLiteral(text, index) + 1;
    else if (++depth > levels) return true;
  }
  return false;
}
