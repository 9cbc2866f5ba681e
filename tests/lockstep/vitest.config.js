import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/lockstep/*.test.js"],
    testTimeout: 240_000,
    server: { deps: { external: [/\/dist\//] } },
  },
});
