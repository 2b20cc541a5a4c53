const TAG = /<(\/?)think>/gi;

/** Splits a model's whole text into what the user may see and the reasoning that its tags hide. */
export function splitThinkTags(text: string): { visible: string; reasoning: string } {
  let visible = "";
  let reasoning = "";
  let position = 0;
  let isOpen = false;
  for (const tag of text.matchAll(TAG)) {
    const closes = tag[1] === "/";
    const before = text.slice(position, tag.index);
    // A closing tag that nothing opened ends reasoning that began without a tag.
    if (isOpen || closes) reasoning += before;
    else visible += before;
    isOpen = !closes;
    position = tag.index + tag[0].length;
  }
  const rest = text.slice(position);
  // Hiding an unclosed block is right only if something is left to deliver.
  if (isOpen && visible.trim() !== "") reasoning += rest;
  else visible += rest;
  return { visible: visible.trim(), reasoning: reasoning.trim() };
}
