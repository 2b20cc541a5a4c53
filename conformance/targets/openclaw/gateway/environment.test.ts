import { expect, test } from "vitest";
import { earlyMorningZone } from "./environment.js";

test.each(Array.from({ length: 24 }, (_, hour) => hour))(
  "at %i UTC it is five in the gateway's zone",
  (hour) => {
    const now = new Date(Date.UTC(2026, 5, 1, hour, 30));
    const time = now.toLocaleTimeString("en-GB", { timeZone: earlyMorningZone(now) });
    expect(time).toBe("05:30:00");
  },
);
