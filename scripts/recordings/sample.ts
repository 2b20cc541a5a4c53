import { Command } from "commander";
import * as fc from "fast-check";
import { integer } from "../../bin/options.js";
import { pluginOf } from "../../conformance/record/host.js";
import { measureModel } from "../../conformance/record/measure-model.js";
import { Studio } from "../../conformance/record/studio.js";
import { formatRef } from "../../src/models/catalog.js";
import { recordedModels, shippedRecording } from "../../src/releases/recordings/shipped.js";
import { differencesBetween } from "./differences.js";
import { hostToShip } from "./plan.js";

/** Each model is played alone as the primary one, so the sample also checks that sharing a config changed nothing. */
async function checkSample(version: string, { count, seed }: { count: number; seed: number }): Promise<void> {
  const shipped = recordedModels(version).flatMap((model) => {
    const recording = shippedRecording(version, model);
    return recording ? [{ model, recording }] : [];
  });
  if (shipped.length < count)
    throw new Error(`OpenClaw ${version} has only ${shipped.length} shipped recordings.`);
  const choice = fc.subarray(shipped, { minLength: count, maxLength: count });
  const sample = (await fc.sample(fc.noBias(choice), { seed, numRuns: 1 })).flat();

  const host = await hostToShip(version);
  const plugins = new Set(sample.flatMap(({ model }) => pluginOf(host, model.provider) ?? []));
  const studio = new Studio(host.release, [...plugins], console.error);
  try {
    for (const { model, recording } of sample) {
      const ref = formatRef(model);
      const fresh = await measureModel(await studio.stage([ref], {}), ref, { withFast: "fast" in recording });
      const differences = differencesBetween(recording, fresh);

      console.log([`${differences.length > 0 ? "✗" : "✓"} ${ref}`, ...differences].join("\n    "));
      if (differences.length > 0) process.exitCode = 1;
    }
  } finally {
    console.log(`To repeat: npm run recordings:sample -- ${version} --count ${count} --seed ${seed}`);
    await studio.close();
  }
}

await new Command("npm run recordings:sample --")
  .description("record some models again, and fail if any differs from what is shipped")
  .argument("<version>")
  .addOption(integer("--count <n>", "how many models", 1).default(4))
  .addOption(integer("--seed <n>", "which ones", 0).default(Date.now() % 1_000_000, "by the clock"))
  .action(checkSample)
  .parseAsync();
