import { explainViolations } from "../../conformance/baselines/explain-violations.js";
import type { ShippedRun, ShippedVerdict } from "../../conformance/baselines/shipped-runs.js";
import type { Report, ReportedCase } from "../../conformance/report/report.js";
import { packageOf } from "../../conformance/run/baseline-plugins.js";
import { selectChecks } from "../../conformance/suites/select-checks.js";
import { InputError } from "../../src/errors.js";
import type { Deviation } from "../../src/releases/deviation.js";
import { specFor, type Spec } from "../../src/spec/revisions.js";

/**
 * A failure is judged again by today's deviations, so that writing one does not cost another run.
 * But a property that failed stopped there, and what it would have met next is not known.
 */
async function verdictOf(
  { status, suite, scenario, mismatches }: ReportedCase,
  spec: Spec,
  deviations: readonly Deviation[],
): Promise<ShippedVerdict | undefined> {
  if (status === "passed" || status === "skipped") return status;
  if (suite === "properties") return status === "known" ? status : undefined;
  if (status === "errored" || !scenario) return undefined;

  const violations = mismatches.map(({ known: _known, ...violation }) => violation);
  const judged = await explainViolations(violations, scenario, { spec, deviations });
  return judged.every(({ known }) => known) ? "known" : undefined;
}

/** Plugins are `NAME@VERSION`, and a run has one version of each. */
function latestOfEach(plugins: readonly string[]): string[] {
  return [...new Map(plugins.map((plugin) => [packageOf(plugin), plugin])).values()];
}

/** A release's run with these reports added, later ones last, and the cases that they leave unexplained. */
export async function takeReports(
  earlier: ShippedRun,
  reports: readonly Report[],
  deviations: readonly Deviation[],
): Promise<{ run: ShippedRun; unexplained: string[] }> {
  const { version } = earlier;
  const spec = specFor({ release: version });
  const isOfRelease = ({ name, spec: revision }: Report["targets"][number]): boolean =>
    name === `openclaw@${version}` && revision === spec.revision;
  if (!reports.every(({ targets }) => targets.every(isOfRelease)))
    throw new InputError(`Give only reports of runs on openclaw@${version}, without --spec.`);

  const ids = new Set((await selectChecks(spec)).map(({ id }) => id));
  const verdicts = new Map([...earlier.verdicts].filter(([id]) => ids.has(id)));
  const results = new Map<string, ReportedCase>();
  for (const result of reports.flatMap(({ cases }) => cases)) {
    // A run without some plugin skips its cases, which says nothing against what another run found.
    const hasResult = verdicts.has(result.id) || results.has(result.id);
    if (result.status !== "skipped" || !hasResult) results.set(result.id, result);
  }

  const unexplained: string[] = [];
  for (const [id, result] of results) {
    if (!ids.has(id)) continue;
    const verdict = await verdictOf(result, spec, deviations);
    if (verdict) verdicts.set(id, verdict);
    else {
      verdicts.delete(id);
      unexplained.push(id);
    }
  }

  const added = reports.flatMap(({ targets }) => targets.flatMap(({ plugins = [] }) => plugins));
  const plugins = latestOfEach([...earlier.plugins, ...added]);
  const whole = earlier.whole || verdicts.size + unexplained.length === ids.size;
  return { run: { version, plugins, whole, verdicts }, unexplained };
}
