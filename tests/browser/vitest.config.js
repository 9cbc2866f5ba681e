import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/browser/**/*.test.js"],
    globalSetup: "tests/browser/setup.js",
    // One browser has work for the processor while the other waits for a frame.
    maxWorkers: 2,
    // The files share no state in Node, and loading the drivers takes over a second.
    isolate: false,
    // Patience: the tests wait on conditions and assert nothing about speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 90_000 } },
    server: { deps: { external: [/\/dist\//] } },
  },
});
