import manifest from "../../../package.json" with { type: "json" };
import { commandLine, flagged } from "../../../src/command-line.js";
import { listAt, objectAt, valueAt, type JsonObject } from "../../../src/json.js";
import { sentFieldsOf } from "../../../src/providers/sent-fields.js";
import { describeMatcher } from "../../../src/releases/matcher.js";
import { describeValue } from "../../../src/describe-value.js";
import { hasTrait } from "../../../src/spec/traits.js";
import type { Observation } from "../../protocol/observation.js";
import { ruleOf } from "../../reporters/describe.js";
import { fenced, inline } from "../../reporters/markdown-text.js";
import { describeFields } from "../../reporters/wording.js";
import { merged } from "../../targets/openclaw/gateway/merged.js";
import type { Repro } from "./repro.js";

const SOURCES: Record<Repro["source"], string> = {
  played: "Seen in a run, with the provider mocked.",
  recorded: "From a recording of this release and its known deviations. The command below plays it.",
  modelled: "Predicted from the known behaviour of this release. The command below plays it.",
  unknown: "Not known. The command below plays it and shows each difference.",
};

/** A scenario's config as a user would write it for this release. */
function openClawConfig({ scenario: { model, config = {} }, release }: Repro): JsonObject {
  const { entries, ...agents } = objectAt(config, ["agents"]);
  const main = valueAt(entries, ["main"]) as JsonObject | undefined;
  const roster = hasTrait(release, "agentMap") ? { entries } : { list: [{ id: "main", ...main }] };

  // OpenClaw refuses a row that has no name.
  const rowNames = Object.keys(objectAt(config, ["models", "providers"])).map((provider) => {
    const rows = listAt(config, ["models", "providers", provider, "models"]) as JsonObject[];
    return {
      models: { providers: { [provider]: { models: rows.map((row) => ({ ...row, name: row.id })) } } },
    };
  });

  return merged(
    { agents: { defaults: { model: { primary: model } } } },
    { ...config, agents: { ...agents, ...(main && roster) } },
    ...rowNames,
  );
}

function titleOf({ scenario, release, violations: [first] }: Repro): string {
  const subject = `${scenario.model} on OpenClaw ${release}`;

  return first ? `${subject}: wrong ${first.field.replace(/^body\./, "")}` : subject;
}

function versions({ release, target, plugins, spec }: Repro): string {
  const lines = [
    target === `openclaw@${release}` ? `OpenClaw ${release}` : target,
    ...plugins,
    `thinkcheck ${manifest.version}, by revision ${spec.revision} of the "Thinking levels" page`,
    `Node ${process.versions.node} on ${process.platform}`,
  ];
  return lines.map((line) => `- ${inline(line)}`).join("\n");
}

function messages({ scenario: { stored = {}, auth, steps } }: Repro): string[] {
  const start = Object.entries(stored).map(([key, value]) => `${key}=${value}`);

  return [
    auth === "oauth" ? "The provider is signed in to with OAuth." : "",
    start.length > 0 ? `The session starts with ${inline(start.join(", "))}.` : "",
    ...steps.flatMap((step, index) => ("send" in step ? [`Message ${index + 1}:`, fenced(step.send)] : [])),
  ];
}

/** A line for each item, under the number of its message. */
function byMessage<Item extends { step: number }>(items: Item[], describe: (item: Item) => string): string {
  const groups = [...Map.groupBy(items, ({ step }) => String(step + 1))];

  return fenced(
    groups
      .flatMap(([number, group]) => [`message ${number}`, ...group.map((item) => `  ${describe(item)}`)])
      .join("\n"),
  );
}

function expected({ expectations, violations, source }: Repro): string[] {
  const shown = violations.length > 0 ? violations : expectations;
  const rules = [...new Set(shown.map(({ rule }) => rule))];
  const agrees = violations.length === 0 && source !== "unknown";

  return [
    agrees ? "The release does all that the page says. Add what you expected instead." : "",
    byMessage<Pick<(typeof shown)[number], "step" | "field" | "expected">>(
      shown,
      (item) => `${item.field}: ${describeMatcher(item.expected)}`,
    ),
    rules.map((rule) => `- ${ruleOf(rule).statement} (\`${rule}\`)`).join("\n"),
  ];
}

function describeTurn({ requests: [request], replies }: Observation): string {
  return request
    ? `sends ${describeFields(sentFieldsOf(request.body))}`
    : `replies ${describeValue(replies)}`;
}

function actual({ source, observations, violations, causes }: Repro): string[] {
  const lines = observations.flatMap((observation, step) => [
    ...violations
      .filter((violation) => violation.step === step)
      .map((violation) => ({ step, text: `${violation.field}: ${describeValue(violation.actual)}` })),
    { step, text: describeTurn(observation) },
  ]);

  return [
    lines.length > 0 ? byMessage(lines, ({ text }) => text) : "",
    SOURCES[source],
    ...causes.map((cause) => `Known cause: ${cause}`),
  ];
}

export function rerunCommand({ target, plugins }: Repro, folder: string): string {
  const options = [...flagged("--target", target), ...flagged("--plugin", ...plugins)];

  return commandLine(["thinkcheck", "run", ...options, ...flagged("--fixtures", folder)]);
}

/** Markdown for an issue. It carries the fixture, and names only the last part of the folder's path. */
export function bugReport(repro: Repro, folderName: string, fixture: string): string {
  const blocks = [
    `# ${inline(titleOf(repro))}`,
    "## Versions",
    versions(repro),
    "## Config",
    fenced(JSON.stringify(openClawConfig(repro), undefined, 2), "json"),
    "## Messages",
    ...messages(repro),
    "## Expected",
    ...expected(repro),
    "## Actual",
    ...actual(repro),
    "## Rerun",
    `This needs no API key. With the fixture below as ${inline(`${folderName}/fixture.json5`)}:`,
    fenced(rerunCommand(repro, folderName), "sh"),
    "<details><summary>The fixture</summary>",
    fenced(fixture.trimEnd(), "json5"),
    "</details>",
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
