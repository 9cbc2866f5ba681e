import type { Cell } from "mazefield";
import type { BenchMap } from "../../shared/maps.js";

/** A path that a library has found and holds in its own form. Calling it converts that to cells, which is not timed. */
export type Route = () => readonly Cell[];

/** One library with one map loaded. Where there is no way, it gives no route. */
export interface Player {
  findPath(from: Cell, to: Cell): Route | undefined;
  /** Solves the whole map for its exit, if the library can. The result reads routes from that solution. */
  solveField?(): (from: Cell) => Route | undefined;
  /** Builds unless that shuts in the spawn or an enemy. Gives all their new routes, or none if it refuses. */
  build(tower: Cell, enemies: readonly Cell[]): Route[];
  sell(towers: readonly Cell[]): void;
  /** The spawn's route if a tower stood there. */
  preview(tower: Cell): Route | undefined;
}

export type WorkName = "field" | "short" | "long" | "tower" | "hover";

export interface Contender {
  readonly name: string;
  /** For each kind of work that it can do, the side of the largest square map on which it is not too slow to time. */
  readonly maxSide: Partial<Record<WorkName, number>>;
  /** Why no setting makes it give the shortest legal routes. Without one, any other route fails the run. */
  readonly flaw?: "cuts corners" | "overestimates";
  load(map: BenchMap): Player;
}
