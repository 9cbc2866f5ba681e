// What bindings/ calls. Its exports.ts declares the same functions.

export { setExits } from "./exits";
export { fieldBytes } from "./field";
export { reaches } from "./flood";
export { initField } from "./init";
export { reserve } from "./memory/scratch";
export { cutOffBy } from "./pockets";
export { setBlocked, setCost } from "./repair";
export { beginTrial, endTrial, findPath, trialCost, trialWalk } from "./routes";
export { rebuild } from "./solvers/solve";
export { flow, mergeRuns, next, walk } from "./walker";
