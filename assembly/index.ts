// What bindings/ calls. Its exports.ts declares the same functions.

export { crowdBytes, initCrowd } from "./crowd/crowd";
export { indexBlock } from "./crowd/entry";
export { target, within } from "./crowd/queries";
export { closeGaps, travel } from "./crowd/travel";
export { dropGoneFromIndex, finishIndex, reindexSlot, startIndex } from "./crowd/tree";
export { repair } from "./edit/repair";
export { fieldBytes, initField } from "./layers/field";
export { endsWalk, setGoalCosts, setGoals } from "./layers/goals";
export { setLinks } from "./layers/links";
export { initMover, moverBytes } from "./layers/new-mover";
export { initTerrain, terrainBytes } from "./layers/terrain";
export { rebuildMover, updateMover } from "./layers/update";
export { reserve } from "./memory/layout";
export { padded as byteArrayBytes } from "./memory/span";
export { spreadWave } from "./planner/wavefront";
export { listDetours } from "./query/detours/detours";
export { findDominators } from "./query/dominators";
export { findPathWithFewestTurns } from "./query/fewest-turns";
export { findPath } from "./query/find-path";
export { reaches, regionWithout } from "./query/flood";
export { listWalks, listWalksTo } from "./query/forest";
export { cutOffBy } from "./query/pockets";
export { listReachable } from "./query/reachable";
export { solveField } from "./solve/solve";
export { directionFrom, flow, mergeRuns, movesFrom, next, walk } from "./solve/walker";
export { bodyFits, costAt, crossingCost, distanceAt, fencedSides, ordinaryNext } from "./steering/arena/cells";
export { traceLine } from "./steering/arena/trace-line";
