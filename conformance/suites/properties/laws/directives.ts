import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { confirmation } from "../../../../src/resolver/acknowledgements.js";
import { CLEAR } from "../../../../src/directives/vocabulary.js";
import type { RuleId } from "../../../../src/spec/rules.js";
import { SETTINGS, withOverride, type Setting } from "../../../../src/spec/settings.js";
import type { Expectation } from "../../../comparison/expectation.js";
import type { Claim } from "../../../runner/judge.js";
import { anyOf } from "../generators/any-of.js";
import {
  otherThan,
  plainly,
  someTyped,
  spelling,
  sureChoices,
  together,
  wordsFor,
  type Choice,
} from "../generators/directives.js";
import type { Property } from "../property.js";
import type { World } from "../world.js";
import { callsNoModel, replyWith, sessionIs, setRule, stores, type Citation } from "./relations.js";

type Alias = Choice & { word: string; rule: RuleId };

function aliasesIn(world: World, onPage: boolean): Alias[] {
  const choices = sureChoices(world);
  return SETTINGS.flatMap((setting) =>
    wordsFor(setting, world.spec, onPage).map((entry) => ({ ...entry, setting })),
  ).filter(({ setting, value }) =>
    choices.some((choice) => choice.setting === setting && (value === CLEAR || choice.value === value)),
  );
}

/** From the same stored value, the plain form and another spelling must lead to the same session. */
function aliasClaims(world: World): Arbitrary<Claim> {
  const onPage = aliasesIn(world, true);
  const aliases = onPage.filter(({ word, value }) => word !== value);
  // Mostly what the page promises: only the last kind has synonyms from practice.
  const alias = fc.oneof(
    { withCrossShrink: true },
    { arbitrary: anyOf(onPage), weight: 3 },
    { arbitrary: anyOf(aliases.length > 0 ? aliases : onPage), weight: 4 },
    { arbitrary: anyOf([...onPage.slice(0, 1), ...aliasesIn(world, false)]), weight: 1 },
  );
  const padding = anyOf(["", " ", "\n"]);
  return fc.tuple(alias, spelling, padding).map(([{ setting, value, word, rule }, spell, pad]) => {
    const start = plainly(otherThan({ setting, value }, sureChoices(world), 0));
    const { text, via } = spell({ setting, value: word });
    const messages = [start, plainly({ setting, value }), start, pad + text + pad];
    const citation: Citation = { rule: rule === "think.levels" ? "think.names" : rule, via, step: 3 };
    return {
      scenario: { ...world.home, steps: messages.map((send) => ({ send })) },
      observed: ["session"],
      expect: (seen) => [...sessionIs(citation, seen[1]!.session), callsNoModel(citation)],
    };
  });
}

function acknowledgedClaims(world: World): Arbitrary<Claim> {
  const messages = fc.array(someTyped(sureChoices(world), 2), { minLength: 1, maxLength: 3 });
  return messages.map((sent) => ({
    scenario: { ...world.home, steps: sent.map((directives) => ({ send: together(directives).text })) },
    observed: ["session", "replies"],
    expect: (seen) =>
      sent.flatMap((directives, step): Expectation[] => {
        const citation: Citation = { rule: "directive.only-stores", via: together(directives).via, step };
        let session = seen[step - 1]?.session ?? {};
        for (const { setting, value } of directives) session = withOverride(session, setting, value);
        const acknowledgements = directives.map(({ setting, value }) => {
          const { rule, facts } = confirmation(setRule(setting), setting, value);
          return { ...citation, rule, field: "replies", expected: replyWith(facts) };
        });
        return [...sessionIs(citation, session), ...acknowledgements, callsNoModel(citation)];
      }),
  }));
}

function refusalRule(setting: Setting, word: string): RuleId {
  return `${setting === "thinking" ? "session" : setting}.${word ? "invalid" : "query"}`;
}

/** An empty word makes the directive a query. */
function refusedClaims(world: World): Arbitrary<Claim> {
  const word = anyOf(["big", "", "highish", "offf", "lo"]);
  return fc.tuple(anyOf(sureChoices(world)), word, spelling).map(([start, value, spell]) => {
    const { setting, text, via } = spell({ ...start, value });
    const citation: Citation = { rule: refusalRule(setting, value), via, step: 1 };
    return {
      scenario: { ...world.home, steps: [{ send: plainly(start) }, { send: text }] },
      observed: ["session"],
      expect: (seen) => [stores(0, start), ...sessionIs(citation, seen[0]!.session), callsNoModel(citation)],
    };
  });
}

/** The page gives no wording, but the answer to a query must differ when the value does. */
function queryClaims(world: World): Arbitrary<Claim> {
  const choices = sureChoices(world);
  const queries = choices.flatMap((choice) =>
    (choice.setting === "fast" ? ["", "status"] : [""]).map((word) => ({ choice, word })),
  );
  return fc.tuple(anyOf(queries), fc.nat(3)).map(([{ choice, word }, index]) => {
    const other = otherThan(choice, choices, index);
    const query = plainly({ ...choice, value: word });
    const messages = [plainly(choice), query, plainly(other), query];
    const rule = refusalRule(choice.setting, "");
    return {
      scenario: { ...world.home, steps: messages.map((send) => ({ send })) },
      observed: ["session", "replies"],
      expect: (seen) => [
        stores(0, choice),
        stores(2, other),
        { rule, step: 3, field: "replies", expected: { not: other === choice ? [] : seen[1]!.replies } },
      ],
    };
  });
}

export const DIRECTIVE_LAWS: Property[] = [
  {
    id: "laws/aliases-are-interchangeable",
    rules: [
      "think.names",
      "think.alias.xhigh",
      "think.alias.highest",
      "session.clear",
      "fast.clear",
      "directive.colon",
    ],
    share: 1,
    claims: aliasClaims,
  },
  {
    id: "laws/acknowledged-is-stored",
    rules: ["directive.only-stores", ...SETTINGS.map(setRule)],
    share: 0.6,
    claims: acknowledgedClaims,
  },
  {
    id: "laws/rejections-and-queries-change-nothing",
    rules: SETTINGS.flatMap((setting) => [refusalRule(setting, "big"), refusalRule(setting, "")]),
    share: 0.6,
    claims: refusedClaims,
  },
  {
    id: "laws/queries-tell-values-apart",
    rules: SETTINGS.map((setting) => refusalRule(setting, "")),
    share: 0.4,
    claims: queryClaims,
  },
];
