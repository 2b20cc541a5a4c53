import { describe, expect, it } from "vitest";
import { inRange } from "../spec/releases.js";
import { ROW_FAULTS } from "../spec/row-traits.js";
import { listedReleases, releaseDeviations } from "./release-deviations.js";

describe("a fault that depends on the row", () => {
  // Its code may be in releases before the first in which a case shows it, so only the start may differ.
  it.each(Object.entries(ROW_FAULTS))("%s lasts as long as its deviation", (id, range) => {
    const listed = listedReleases().filter((release) =>
      releaseDeviations(release).deviations.some((deviation) => deviation.id === id),
    );
    const modelled = listedReleases().filter((release) => inRange(release, range));

    expect(listed).not.toEqual([]);
    expect(modelled.slice(-listed.length)).toEqual(listed);
  });
});
