import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";

// With the types of neither the DOM nor Node, so that the package's own can lean on neither.
it.each([
  ["Node", []],
  ["a bundler", ["--module", "esnext", "--moduleResolution", "bundler"]],
])("the programs in tests/types compile against the public types, as %s resolves them", (_, options) => {
  const args = ["node_modules/typescript/bin/tsc", "-p", "tests/types", ...options];
  const { stdout, status } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});
