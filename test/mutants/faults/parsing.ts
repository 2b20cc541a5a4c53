import { mutants } from "../mutant.js";

export const PARSING_MUTANTS = mutants("directive-parsing-or-authorisation", {
  "src/directives/vocabulary.ts": [
    ["x_high is not an alias", `"x_high", `, ""],
    ["highest means xhigh", `"high", ["highest"]`, `"xhigh", ["highest"]`],
    ["unpin does not clear", `, "unpin"]`, "]"],
    ["/thinking is not a directive", `"think", "thinking", "t"`, `"think", "t"`],
    ["/reason is not a directive", `["reasoning", "reason"]`, `["reasoning"]`],
  ],
  "src/directives/parse.ts": [
    ["extra high is read as two words", "extra high(?![\\w-])|", ""],
    ["a bare directive swallows the next word", "meaning || isLastWord", "argument"],
    ["a directive is found at the end of a path", "(?<!\\\\S)", ""],
    ["a longer word is taken for a directive", "(?=$|[\\\\s:])", "(?!/)"],
    ["only /think takes a colon", "(?:\\\\s*:)?", `\${setting === "thinking" ? ":?" : ""}`],
    ["only the first of two directives is read", "parsed.text = remove(text, name.index, end);", "$& break;"],
    ["padding makes a lone directive inline", `parsed.text.trim() === ""`, `parsed.text === ""`],
  ],
  "src/directives/removal.ts": [
    [
      "removing a directive collapses indentation",
      "let left = start;",
      "$& if (/\\n {4}/.test(text)) return removeCollapsingSpacing(text, start, end);",
    ],
    ["a directive on its own line leaves a blank line", "right + lineEnding.length", "right"],
  ],
  "src/resolver/turn.ts": [
    [
      "spaces are collapsed in a message with no directive",
      "0) return callModel(context, plain, session, message",
      `$&.replace(/ +/g, " ")`,
    ],
    [
      "an unauthorised sender's inline directive applies",
      "directives.length > 0 && !granted",
      `parsed.text === "" && $&`,
    ],
  ],
  "src/resolver/store-directives.ts": [
    [
      "an unknown level clears the override",
      "session: before, why }",
      `session: reply.rule === "session.invalid" ? {} : before, why }`,
    ],
    ["/fast status is refused", `argument.toLowerCase() === "status"`, "false"],
    ["the second of two directives undoes the first", "withOverride(session,", "withOverride(before,"],
  ],
});
