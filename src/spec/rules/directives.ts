import { practice, section, spec } from "../rule.js";

export const DIRECTIVE_RULES = section("Directives", {
  "directive.stripped": spec(
    "A directive is taken out before the model sees the message; the other words stay.",
  ),
  "directive.plain-text": spec(
    "Text that only resembles a directive, such as a path, reaches the model and sets nothing.",
  ),
  "directive.only-stores": spec(
    "A message of directives alone stores and acknowledges each, and calls no model.",
  ),
  "directive.inline-applies": spec("A directive beside other text holds for that message."),
  "directive.inline-not-stored": spec("A directive beside other text leaves the session as it was."),
  "directive.colon": spec("A colon may stand between a directive's name and its argument."),
  "directive.spacing-kept": spec(
    "Only the directive and one separator, or its own line, go. All other spacing and indentation stays.",
    { since: "2026.8" },
  ),
  "directive.spacing-collapsed": practice(
    "Taking a directive out turns each run of whitespace into one space.",
    {
      before: "2026.8",
    },
  ),
  "directive.unauthorized": spec(
    "An unauthorised sender's directive is plain text: it is not applied, stored or removed.",
  ),
  "directive.unauthorized-silent": practice(
    "An unauthorised sender's message that starts with a directive does not reach the model.",
  ),
  "directive.allow-from": spec("Where `commands.allowFrom` is set, it alone decides who is authorised."),
  "directive.any-case": practice("Names and arguments are read in any letter case."),
  "directive.loose-argument": practice(
    "A name with no level after it is removed too. An unknown word counts as its argument only at the end of the message.",
  ),
  "directive.first-wins": practice("Of two directives for one setting, only the first is read."),
  "directive.all-or-nothing": practice(
    "When one of several directives is a query or is refused, none is stored.",
  ),
  "directive.synonyms": practice("Switches take synonyms such as `yes`, `no`, `enable` and `hide`."),
});
