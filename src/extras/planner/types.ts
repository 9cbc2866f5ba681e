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
   * Footprints that `place` accepts in turn on a board without enemies. Without any one of them the score would be
   * lower or, rarely and only with areas as checkpoints, higher. The list is empty if no tower fits.
   *
   * They are put in order when first read, so that each adds at least as much as any later one would in its place. Once
   * towers² x cells x legs passes about 2^24, each is compared with only some of the later ones, starting with those on
   * the lanes. After the first 2^24 / (cells x legs), the rest are listed a whole wall at a time from the spawns, since
   * a long wall adds little until it is finished.
   */
  readonly towers: readonly (readonly Cell[])[];
  /** The measure once all are built. */
  readonly score: number;
}

export interface Planner {
  /** Tries this many more arrangements and returns the best so far. A seed and a total give one plan, on any backend. */
  run(trials: number): Plan;
}
