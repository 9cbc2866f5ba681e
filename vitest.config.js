import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.js"],
    exclude: ["tests/browser/**", "tests/lockstep/**", "tests/package/**"],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 60_000,
    // The tests run the built package as Node loads it, untransformed.
    server: { deps: { external: [/\/dist\//] } },
  },
});
