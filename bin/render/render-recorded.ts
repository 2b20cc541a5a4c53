import type { Outcome } from "../../conformance/record/record-models.js";
import { oneLine, page, type Screen } from "../../conformance/reporters/terminal/layout.js";
import { columns } from "./columns.js";

export interface Recorded {
  release: string;
  folder: string;
  models: Outcome[];
}

function rowOf(outcome: Outcome): string[] {
  const { model, auth } = outcome.key;
  const name = auth === "oauth" ? `${model} (oauth)` : model;
  if (outcome.status === "failed") return ["✗", name, outcome.reason];

  const { menu, defaultLevel, fromMadeUpList } = outcome.recording;
  const levels = menu.map(({ id, label = id }) => (id === defaultLevel ? `[${label}]` : label)).join(" ");
  return ["✓", name, fromMadeUpList ? `${levels}, if its vendor lists it as a reasoning model` : levels];
}

export function renderRecorded({ release, folder, models }: Recorded, screen: Screen): string {
  const count = (status: Outcome["status"]): number => models.filter((each) => each.status === status).length;
  const tally = [
    `${count("recorded")} recorded`,
    ...(count("kept") > 0 ? [`${count("kept")} kept from before`] : []),
    ...(count("failed") > 0 ? [`${count("failed")} could not be recorded`] : []),
  ];

  return page([
    [screen.paint.bold(`OpenClaw ${release}`), ...columns(models.map(rowOf), screen, 2).flat()],
    [oneLine(`${tally.join(", ")}, in ${folder}`)],
  ]);
}
