import { type Cell, NO_CELL } from "../cells.js";
import { internal } from "../grid/base.js";
import type { Terrain } from "./terrain.js";

/** 1 for each cell that is connected to an open exit. */
export function reachable(terrain: Terrain, exits: readonly Cell[]): Uint8Array {
  const { size, lattice } = internal(terrain.grid);
  const reached = new Uint8Array(size);
  const queue = new Int32Array(size);
  let tail = 0;
  const visit = (cell: Cell): void => {
    reached[cell] = 1;
    queue[tail++] = cell;
  };
  for (const exit of exits) if (terrain.blocked[exit] === 0) visit(exit);
  for (let head = 0; head < tail; head++) {
    // A diagonal step needs both cells beside it, so it reaches nothing that two straight ones do not.
    const around = terrain.lookAround(queue[head], lattice.sides);
    for (let side = 0; side < lattice.sides; side++) {
      if (around[side] !== NO_CELL && reached[around[side]] === 0) visit(around[side]);
    }
  }
  return reached;
}

export function reachesAll(terrain: Terrain, exits: readonly Cell[], cells: ArrayLike<Cell>): boolean {
  const reached = reachable(terrain, exits);
  return Array.from(cells).every((cell) => cell === NO_CELL || reached[cell] === 1);
}
