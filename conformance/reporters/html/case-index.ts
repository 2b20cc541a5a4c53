import { sameJson } from "../../../src/same-json.js";
import { modelsOf } from "../../protocol/scenario.js";
import { failsDifferently } from "../../report/diff-reports.js";
import type { Report, ReportedCase } from "../../report/report.js";
import { ruleOf } from "../describe.js";
import { html, type Markup } from "./markup.js";

/** Only a golden case lists its models. A property has those of its scenario, if it reports one. */
export function modelsUsedBy({ models = [], scenario, sent = [] }: ReportedCase): string[] {
  return [
    ...new Set([...models, ...(scenario ? modelsOf(scenario) : []), ...sent.map(({ model }) => model)]),
  ];
}

function termsOf(result: ReportedCase): string[] {
  const rules = [...result.rules, ...[...result.mismatches, ...result.notes].map(({ rule }) => rule)];
  return [result.id, ...modelsUsedBy(result), ...rules, ...rules.map((rule) => ruleOf(rule).section)];
}

/** A baseline does not change what a target does. */
const outcomeOf = ({ status }: ReportedCase): string => (status === "known" ? "failed" : status);

function isAlike(a: ReportedCase, b: ReportedCase): boolean {
  return outcomeOf(a) === outcomeOf(b) && sameJson(a.sent, b.sent) && !failsDifferently(a, b);
}

/** The cases of a page. Its filter looks only at these, and shows each item that is about one that matches. */
export class CaseIndex {
  /** A case's results on every target, by its id. */
  readonly byId: Map<string, ReportedCase[]>;
  readonly #positions: Map<string, number>;
  readonly #targets: number;

  constructor({ cases, targets }: Report) {
    this.byId = Map.groupBy(cases, ({ id }) => id);
    this.#positions = new Map([...this.byId.keys()].map((id, position) => [id, position]));
    this.#targets = targets.length;
  }

  differs(id: string): boolean {
    const [first, ...others] = this.byId.get(id) ?? [];
    return others.length + 1 < this.#targets || others.some((other) => first && !isAlike(first, other));
  }

  /** The attributes of a case's own row. */
  rowOf(id: string): Markup {
    const terms = [...new Set(this.byId.get(id)?.flatMap(termsOf))];
    return html`data-case="${this.#positions.get(id)}" data-terms="${terms.join(" ")}"
    ${this.differs(id) && "data-differs"}`;
  }

  /** The attributes of an item that is about these cases. It can have terms of its own too. */
  itemOf(
    cases: readonly ReportedCase[],
    terms: readonly (string | undefined)[] = [],
    differs?: boolean,
  ): Markup {
    const positions = [...new Set(cases.map(({ id }) => this.#positions.get(id)))];
    const isDifferent = differs ?? (cases.length === 0 || cases.some(({ id }) => this.differs(id)));
    return html`data-cases="${positions.join(" ")}" data-terms="${terms.join(" ")}"
    ${isDifferent && "data-differs"}`;
  }
}
