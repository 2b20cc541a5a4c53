const FENCE = "```";
const TIMESTAMP = String.raw`\[\w{3} \d{4}-\d\d-\d\d \d\d:\d\d[^\]\n]*\] `;
const METADATA = String.raw`(?:Conversation info|Sender)[^\n]*\n${FENCE}json\n[^]*?\n${FENCE}(?:\n\n|$)`;
const SYSTEM_EVENTS = String.raw`(?:System(?: \(untrusted\))?: \[\d{4}-[^\n]*\n)+\n`;
const BEFORE = new RegExp(`^(?:${TIMESTAMP}|${METADATA}|${SYSTEM_EVENTS})+`);
const AFTER =
  /(?:\n\nRuntime: agent=[^\n]*|\sCurrent time: [^\n]*UTC|\nCurrent time: [^\n]*\nReference UTC: [^\n]*)+$/;
const CONTEXT_MARK = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>";

/** A sign counts as a word of its own, because a wrapper may touch the text. */
const WORD = /[\p{L}\p{N}]+|\S/gu;

export interface SentText {
  /** The message as the user wrote it. */
  whole: string;
  /** The same without its directives. */
  plain: string;
}

/** Whether a message is known to be all OpenClaw's own, although it has the user's role. */
function isContext(text: string): boolean {
  return text.includes(CONTEXT_MARK) || (text.includes(FENCE) && text.replace(BEFORE, "") === "");
}

function withoutKnownWrappers(text: string): string {
  return text.replace(BEFORE, "").replace(AFTER, "");
}

/** Whether taking characters out of `whole` gives this text, spacing aside. */
function isLeftOf(text: string, whole: string): boolean {
  let next = 0;
  for (const character of text.replaceAll(/\s/g, "")) {
    next = whole.indexOf(character, next) + 1;
    if (next === 0) return false;
  }
  return next > 0;
}

interface Stretch {
  text: string;
  start: number;
  end: number;
  words: number;
}

/** The stretches of a text that have only the user's words, in the user's order. */
function stretchesIn(text: string, sentWords: string[]): Stretch[] {
  const stretches: Stretch[] = [];
  let current: Stretch | undefined;
  let nextWord = 0;
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const end = start + word.length;
    const following = current ? sentWords.indexOf(word, nextWord) : -1;
    nextWord = (following >= 0 ? following : sentWords.indexOf(word)) + 1;
    if (current && following >= 0) Object.assign(current, { end, words: current.words + 1 });
    else if (nextWord > 0) stretches.push((current = { text, start, end, words: 1 }));
    else current = undefined;
  }
  return stretches;
}

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/** The user's words inside a wrapper that is not known, if most of them stand together. */
function amongOtherText(texts: string[], { whole, plain }: SentText): string | undefined {
  const stretches = texts.flatMap((text) => stretchesIn(text, wordsOf(whole)));
  const [longest] = stretches.sort((a, b) => b.words - a.words);
  if (!longest || longest.words <= wordsOf(plain).length / 2) return undefined;

  // Spacing at either end is the user's only as far as the user sent it.
  const { text, start, end } = longest;
  const leading = plain.slice(0, plain.length - plain.trimStart().length);
  const trailing = plain.slice(plain.trimEnd().length);
  return text.slice(
    text.endsWith(leading, start) ? start - leading.length : start,
    text.startsWith(trailing, end) ? end + trailing.length : end,
  );
}

/**
 * The user's text as it reached the model, from the turn's messages with the user's role. It is known by what was
 * sent, so a new wrapper does not hide it. Undefined when it cannot be told from what OpenClaw added.
 */
export function findPrompt(messages: string[], sent: SentText): string | undefined {
  const candidates = messages.filter((text) => !isContext(text)).map(withoutKnownWrappers);
  const found = candidates.find((text) => isLeftOf(text, sent.whole)) ?? amongOtherText(messages, sent);
  if (found !== undefined) return found;

  // A sole message without the user's text has taken its place.
  const text = sent.plain.trim();
  const isHidden = text !== "" && messages.some((message) => message.includes(text));
  return candidates.length === 1 && !isHidden ? candidates[0] : undefined;
}
