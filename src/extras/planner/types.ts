import type { Cell } from "../../core/cells.js";

export type Measure = "total" | "shortest";

export interface PlannerOptions {
  /** How many towers the planner may build. It may use fewer. */
  towers: number;
  /** The columns of each tower's rect; 1 by default. */
  width?: number;
  /** The rows of each tower's rect; 1 by default. */
  height?: number;
  /** What to raise: the sum of the lanes' costs (the default), or the least of them. */
  measure?: "total" | "shortest";
  /** The seed of the search, which is any integer; 0 by default. */
  seed?: number;
}

export interface Plan {
  /**
   * Footprints that `place` accepts in turn on a board without enemies. Each changes the score, and early ones buy
   * the most. They are put in order when first read.
   */
  readonly towers: readonly (readonly Cell[])[];
  /** The measure once all are built. */
  readonly score: number;
}

export interface Planner {
  /** Tries this many more arrangements and returns the best so far. A seed and a total give one plan, on any backend. */
  run(trials: number): Plan;
}
