export { createPlanner } from "./planner.js";
export type { Plan, Planner, PlannerOptions } from "./types.js";
