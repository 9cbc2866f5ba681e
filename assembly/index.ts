// What bindings/ calls. Its exports.ts declares the same functions.

export { crowdBytes, initCrowd } from "./crowd/crowd";
export { target, within } from "./crowd/queries";
export { closeGaps, travel } from "./crowd/travel";
export { indexCrowd, reindexSlot } from "./crowd/tree";
export { listDetours } from "./detours/detours";
export { findPath } from "./find-path";
export { reaches, regionWithout } from "./flood";
export { listWalks, listWalksTo } from "./forest";
export { fieldBytes, initField } from "./layers/field";
export { setGoals } from "./layers/goals";
export { initMover, moverBytes } from "./layers/mover";
export { initTerrain, terrainBytes } from "./layers/terrain";
export { rebuildMover, updateMover } from "./layers/update";
export { reserve } from "./memory/layout";
export { cutOffBy } from "./pockets";
export { repair } from "./repair";
export { solveField } from "./solvers/solve";
export { flow, mergeRuns, next, walk } from "./walker";
