import { defineConfig } from "vitest/config";

const filesNamed = (names) => names.map((name) => `tests/${name}.test.js`);

/** These start processes. A child starts as a copy of its parent, so a large one slows it and counts in its peak memory. */
const ISOLATED = filesNamed([
  "docs",
  "examples/programs",
  "examples/terminal-plans",
  "kernel/memory",
  "extras/editors/cost",
]);

const COMMON = {
  // The default leaves a core idle, which is half of a small machine.
  maxWorkers: "100%",
  testTimeout: 60_000,
  // Node loads the built package and the tests' helpers itself. Vite would put a getter behind each import.
  server: { deps: { external: [/\/dist\//, /\/tests\/(oracle|support)\//, /\/tests\/.+\/support\.js$/] } },
};

/** Files that share their processes, and so the code that V8 has already loaded and optimised. */
export const SHARED = {
  ...COMMON,
  name: "shared",
  include: ["tests/**/*.test.js"],
  exclude: ["tests/browser/**", "tests/lockstep/**", "tests/package/**", ...ISOLATED],
  isolate: false,
  setupFiles: "tests/support/tune-v8.js",
  // The oracles make much short-lived garbage, and no core is free to help collect it.
  execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64", "--single-threaded-gc"],
};

// Node parses any extra certificates each time that it starts, and these processes use no network.
const isolated = { ...COMMON, name: "isolated", include: ISOLATED, env: { NODE_EXTRA_CA_CERTS: "" } };

export default defineConfig({ test: { projects: [{ test: SHARED }, { test: isolated }] } });
