import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 30_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    // What a developer has recorded must not change the answers that tests expect.
    env: { THINKCHECK_RECORDINGS_DIR: "node_modules/.cache/no-recordings" },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{bin,src,conformance,scripts,test}/**/*.test.ts"],
          exclude: ["**/*.e2e.test.ts", "**/node_modules/**"],
        },
      },
      {
        // These need an installed OpenClaw release, a browser or another package from npm.
        extends: true,
        test: {
          name: "e2e",
          include: ["{bin,conformance,test}/**/*.e2e.test.ts"],
          testTimeout: 300_000,
          hookTimeout: 300_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
