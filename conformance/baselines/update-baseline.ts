import { InputError } from "../../src/errors.js";
import type { Mismatch } from "../comparison/expectation.js";
import { fieldMatches } from "../../src/releases/field-value.js";
import { createReport } from "../report/create-report.js";
import type { Report } from "../report/report.js";
import { isOpenClawTarget } from "../targets/open-target.js";
import { commandLine } from "../../src/command-line.js";
import { withoutSecrets } from "../text/without-secrets.js";
import { loadBaseline, type Baseline } from "./baseline-file.js";
import { touches, type Deviation } from "../../src/releases/deviation.js";
import { recordCoverage, type CoveredRun } from "./coverage.js";
import { editBaseline, type BaselineEdit } from "./edit-baseline.js";
import { deviationFor, namerFor, type Namer } from "./new-entries.js";

function kindOf(target: string): string | undefined {
  if (target === "reference") return "the reference";
  if (isOpenClawTarget(target)) return "an OpenClaw release";
  return /^(?:module|exec):/.test(target) ? "an adapter" : undefined;
}

/** Another kind of target deviates in none of the file's ways, so an update would delete every entry as stale. */
export function assertSameKind(file: string, baseline: Baseline, target: string | undefined): void {
  const recorded = baseline.target && kindOf(baseline.target);
  if (!recorded) {
    if (target !== undefined || baseline.deviations.length === 0) return;
    throw new InputError(
      `${file} does not say which target it is for. Name the one to update it from with --target.`,
    );
  }
  const kind = kindOf(target ?? "reference");
  if (!kind || kind === recorded) return;
  throw new InputError(
    `${file} is for ${recorded}, and an update from ${kind} would delete its entries. ` +
      `Add --target ${commandLine([withoutSecrets(baseline.target!)])}, or name another file.`,
  );
}

/** The user's plugins, after the recorded ones that they did not replace. Undefined leaves the file's as they are. */
function pluginsAfter(
  recorded: readonly string[],
  given: readonly string[] = [],
  { targets }: Report,
): string[] | undefined {
  if (given.length === 0) return undefined;

  const inUse = targets.flatMap(({ plugins = [] }) => plugins);
  return [...new Set([...recorded.filter((plugin) => inUse.includes(plugin)), ...given])];
}

/**
 * Makes an entry for each failure as a run meets it. A property then goes on past its first failure, so one
 * run records all that the next will meet. An errored case has no mismatch, and so gets no entry.
 */
export class BaselineUpdate {
  readonly added: Deviation[] = [];
  readonly file: string;
  readonly #name: Namer;

  constructor(file: string) {
    this.file = file;
    this.#name = namerFor(loadBaseline(file, { update: true }));
  }

  readonly learn = (mismatch: Mismatch): Deviation => {
    const { rule, turn, field, actual } = mismatch;
    const earlier = this.added.find((entry) => {
      const { fields = {} } = entry.instead;
      return (
        Object.hasOwn(fields, field) && fieldMatches(actual, fields[field]) && touches(entry, turn, rule)
      );
    });
    if (!earlier) this.added.push(deviationFor(mismatch, this.#name));
    return earlier ?? this.added.at(-1)!;
  };

  /** Writes the new entries and what was checked, removes the stale ones, and gives the run as the baseline now sees it. */
  save(report: Report, header: BaselineEdit["header"], run?: CoveredRun): Report {
    const before = loadBaseline(this.file, { update: true });
    const checked = run && recordCoverage(before.checked, run);
    const plugins = pluginsAfter(before.plugins, header.plugins, report);
    const stale = new Set(report.stale.map(({ id }) => id));
    const golden = report.cases.filter(({ suite }) => suite === "golden");
    const metInGolden = new Set(golden.flatMap(({ mismatches }) => mismatches.map(({ known }) => known?.id)));
    const add = this.added.map((entry) =>
      metInGolden.has(entry.id) ? entry : { ...entry, onlyIn: "properties" },
    );
    editBaseline(this.file, {
      header: { ...header, plugins },
      checked,
      deviations: { remove: ({ id }) => stale.has(id), add },
    });

    const met = this.added.map(({ id, reason }) => ({ id, reason, evidence: "met" as const }));
    const targets = report.targets.map((target) => {
      const kept = target.baseline?.entries.filter(({ id }) => !stale.has(id)) ?? [];
      return { ...target, baseline: { file: this.file, entries: [...kept, ...met] } };
    });
    return createReport({ ...report, targets, stale: [], lost: [] });
  }
}
