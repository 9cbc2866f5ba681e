// The entry for dist/internals.js, which is not packed. It shares its files with the package's entries, so a test that
// imports from it gets the very classes that ship, and can spy on them.

export { checkedKernels } from "../build/modules/bindings/checked.js";
export { JumpGraph } from "../build/modules/bindings/jumps.js";
export { checksumOf } from "../build/modules/src/board/save/encoding.js";
export { DominatorTest } from "../build/modules/src/board/sealing/dominator-test.js";
export { RingTest } from "../build/modules/src/board/sealing/ring-test.js";
export { TowerPass } from "../build/modules/src/board/sealing/tower-dominators.js";
export { contains } from "../build/modules/src/core/cell-set.js";
export { NO_PORTALS } from "../build/modules/src/core/portal-table.js";
export { ReadOnlyField } from "../build/modules/src/field/field.js";
export { createPathing } from "../build/modules/src/pathing.js";
