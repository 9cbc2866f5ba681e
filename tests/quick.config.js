// `npm run test:quick`: the part of `npm test` that fits in a minute.

import { mergeConfig } from "vitest/config";
import { SHARED } from "../vitest.config.js";

const FUZZES_READERS = ["**/damage", "extras/editors/refusals", "**/published*"];
const SEARCHES_AT_LENGTH = [
  "board/whole-board",
  "kernel/hostile",
  "extras/planner/determinism",
  "extras/planner/exhaustive",
  "extras/planner/plans",
  "extras/steering/steering-cache",
];
const LEFT_OUT = [...FUZZES_READERS, ...SEARCHES_AT_LENGTH];

export default mergeConfig(
  { test: SHARED },
  {
    test: {
      exclude: LEFT_OUT.map((name) => `tests/${name}.test.js`),
      // Of the three runs of `onEachBackend`, only the checked one. The differential tests cover the other two.
      testNamePattern: /^(?!.* on (wasm|reference) )/,
      reporters: "dot",
    },
  },
);
