import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/package/*.test.js"],
    globalSetup: "tests/package/setup.js",
    // The files only start other processes, and loading the bundler is slow.
    isolate: false,
    // An install from git fetches the whole toolchain and builds.
    testTimeout: 600_000,
  },
});
