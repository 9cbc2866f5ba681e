import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/browser/**/*.test.js"],
    // One browser at a time, and patience: the tests wait on conditions and assert nothing about speed.
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 90_000 } },
    server: { deps: { external: [/\/dist\//] } },
  },
});
