import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** The fault harness takes longest, and mostly waits, so the other files run beside it. */
class FaultsFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (moduleId.includes("/test/faults/") ? 0 : 1);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    // These only catch hangs: a first start of the embedded database takes seconds on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Two cores stay busy while one worker waits for a server or a timer.
    maxWorkers: 3,
    sequence: { sequencer: FaultsFirst },
    // A worker keeps its modules, and so its database engines, from one file to the next.
    isolate: false,
    experimental: { fsModuleCache: true },
  },
});
