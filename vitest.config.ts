import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Starts test/release first: its files run longest, which the default order cannot infer without cached durations. */
class ReleaseFirstSequencer extends BaseSequencer {
  override async sort(files: Parameters<BaseSequencer["sort"]>[0]) {
    const getPriority = ({ moduleId }: { moduleId: string }) => Number(moduleId.includes("/test/release/"));
    return (await super.sort(files)).toSorted((a, b) => getPriority(b) - getPriority(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: ReleaseFirstSequencer },
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", "test/release/**"],
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/{browser,release}/*.test.ts"],
          tags: [{ name: "release", description: "Runs in `npm run test:release` instead of `npm run test:browser`." }],
          // Each worker keeps one Chromium and its page pool for all its files.
          isolate: false,
          // One worker more than cores, because tests also wait for frames and timeouts.
          maxWorkers: Math.min(availableParallelism() + 1, 8),
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 8000, interval: 25 } },
        },
      },
    ],
  },
});
