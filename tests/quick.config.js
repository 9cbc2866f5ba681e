// `npm run test:quick`: the part of `npm test` that fits in a minute.

import { mergeConfig } from "vitest/config";
import whole from "../vitest.config.js";

const STARTS_PROCESSES = ["docs", "examples", "planner/terminal", "engine/memory"];
const FUZZES_READERS = ["**/damage", "editors/refusals", "**/published*"];
const SEARCHES_AT_LENGTH = ["board/whole-board", "planner/determinism", "planner/exhaustive"];
/** A warning is given once in a process, so another file may have used it up. */
const NEEDS_ITS_OWN_PROCESS = ["stray-keys"];
const LEFT_OUT = [...STARTS_PROCESSES, ...FUZZES_READERS, ...SEARCHES_AT_LENGTH, ...NEEDS_ITS_OWN_PROCESS];

export default mergeConfig(whole, {
  test: {
    exclude: LEFT_OUT.map((name) => `tests/${name}.test.js`),
    // Of the three runs of `onEachBackend`, only the checked one. The differential tests cover the other two.
    testNamePattern: /^(?!.* on (wasm|reference) )/,
    // The files share their processes, and so the code that the engine has already optimised.
    isolate: false,
    reporters: "dot",
  },
});
