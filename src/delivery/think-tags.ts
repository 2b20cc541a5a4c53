const TAG = /<(\/?)think>/gi;

/** Splits a model's whole text into what the user may see and the reasoning that its tags hide. */
export function splitThinkTags(text: string): { visible: string; reasoning: string } {
  let visible = "";
  let reasoning = "";
  let position = 0;
  let isOpen = false;
  let tags = 0;
  for (const tag of text.matchAll(TAG)) {
    const closes = tag[1] === "/";
    const before = text.slice(position, tag.index);
    // A first tag that closes ends reasoning that began without a tag.
    if (isOpen || (closes && tags === 0)) reasoning += before;
    else visible += before;
    isOpen = !closes;
    position = tag.index + tag[0].length;
    tags++;
  }
  const wrapsWholeReply = tags === 1 && visible.trim() === "";
  if (isOpen && !wrapsWholeReply) reasoning += text.slice(position);
  else visible += text.slice(position);
  return { visible: visible.trim(), reasoning: reasoning.trim() };
}
