import type { Cells } from "../../core/cells.js";
import type { Fence } from "../../core/fences.js";
import type { Portal } from "../../core/portals.js";

/** Changes some cells' terrain. What it leaves out stays as it is. */
export interface TerrainEdit {
  cells: Cells;
  /** true makes a plain wall, and false makes free ground; either takes high ground away. */
  blocked?: boolean;
  /** Applied after `blocked`. true makes a wall that can be built on; false leaves a plain wall where there was one. */
  highGround?: boolean;
  unbuildable?: boolean;
  /** An integer from 1 to 255. */
  cost?: number;
  /**
   * Only this route's walls and costs; every route's by default. Those of "main" are the board's own. It cannot go with
   * `highGround` or `unbuildable`.
   */
  route?: string;
}

export interface Ends {
  spawns?: Cells;
  exits?: Cells;
}

/**
 * Any number of changes that happen together or not at all: `remove`, `terrain`, the ends, fences, portals and `place`.
 * `spawns` and `exits` replace those of "main", and of each route that has the same set of them as "main" has now. The
 * board afterwards is the one that `createBoard` would make from the changed options, with the same towers and crowd.
 */
export interface Edit extends Ends {
  /** Sells whichever of these have a tower. */
  remove?: Cells;
  /** These changes are made in this order. */
  terrain?: readonly TerrainEdit[];
  /** The ends of single routes, by name. These overrule `spawns` and `exits`. */
  routes?: Record<string, Ends>;
  /** Takes any fence off these sides, before `addFences`. */
  removeFences?: readonly Fence[];
  addFences?: readonly Fence[];
  /** Takes these portals away, before `addPortals`. */
  removePortals?: readonly Portal[];
  addPortals?: readonly Portal[];
  /** Builds. With `remove`, that moves or upgrades a tower. */
  place?: Cells;
  /** The strength of the tower that `place` builds; 255 by default. */
  strength?: number;
}

/** Opaque. It can be restored any number of times, on the board that made it. */
export type Snapshot = object;

/** A board's own terrain on a cell, whatever stands on it. */
export interface BoardTile {
  /** True on high ground too. */
  blocked: boolean;
  highGround: boolean;
  unbuildable: boolean;
  cost: number;
  /** The strength of the tower there, or 0. */
  strength: number;
}
