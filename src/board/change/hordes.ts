/** What a board knows of hordes. They register here, so that the main entry need not import them. */

import type { CellSet } from "../../core/cell-set.js";
import type { Cell } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { BoardMap } from "../map/map.js";

/** A search for the way out of a tower gives up after this many steps, since one is made for each cell that has an agent. */
export const MOST_STEPS_OUT = 32;

export type VisitAgent = (cell: Cell, route: number, leg: number) => void;

/**
 * A horde's agents, where its last move left them. Only those that are on the grid and follow the given map are visited.
 * One that is walking out of a wall or a tower is visited a second time, on the cell where it will come out.
 */
export interface HordeOnBoard {
  /** Whether any of the horde's guides is of this map's board. */
  follows(map: BoardMap): boolean;
  forEach(map: BoardMap, visit: VisitAgent): void;
  /** Visits every agent whose cell is in one of the sets, and perhaps others. */
  forEachNear(map: BoardMap, sets: readonly CellSet[], visit: VisitAgent): void;
  /** Whether an agent under a tower finds a way, through towers alone, to a free cell that has a way out. */
  canLeaveTower(grid: Grid, field: FieldKernel, cell: Cell): boolean;
}

const hordes = new WeakMap<object, HordeOnBoard>();

export function registerHorde(horde: object, agents: HordeOnBoard): void {
  hordes.set(horde, agents);
}

/** Returns undefined for anything but a horde. */
export function agentsOfHorde(value: unknown): HordeOnBoard | undefined {
  return hordes.get(value as object);
}
