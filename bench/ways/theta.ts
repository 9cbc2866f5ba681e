import FlatQueue from "flatqueue";
import type { Cell } from "mazefield";
import type { BenchMap } from "../shared/maps.js";

/** Whether the line between two centres touches no wall, not even at a corner. In whole numbers, and so exact. */
function inSight({ grid: { width }, blocked }: BenchMap, from: Cell, to: Cell): boolean {
  const across = (to % width) - (from % width);
  const down = Math.floor(to / width) - Math.floor(from / width);
  const stepX = Math.sign(across);
  const stepY = Math.sign(down) * width;
  // Above 0 if the line leaves this cell by its left or right side, and 0 if by a corner.
  let lead = Math.abs(across) - Math.abs(down);
  for (let cell = from; cell !== to; ) {
    if (lead === 0 && (blocked[cell + stepX] || blocked[cell + stepY])) return false;
    cell += (lead >= 0 ? stepX : 0) + (lead <= 0 ? stepY : 0);
    lead += (lead <= 0 ? 2 * Math.abs(across) : 0) - (lead >= 0 ? 2 * Math.abs(down) : 0);
    if (blocked[cell]) return false;
  }
  return true;
}

export function between({ grid: { width } }: BenchMap, a: Cell, b: Cell): number {
  return Math.sqrt(((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2);
}

/** The length of Theta*'s path between two centres: A* in which a cell may take its neighbour's parent as its own. */
export function thetaLength(map: BenchMap, from: Cell, to: Cell): number {
  const { grid } = map;
  const lengths = new Float64Array(grid.size).fill(Infinity);
  const parents = new Int32Array(grid.size).fill(from);
  const settled = new Uint8Array(grid.size);
  const open = new FlatQueue<Cell>();
  lengths[from] = 0;
  for (let cell: Cell | undefined = from; cell !== undefined && cell !== to; cell = open.pop()) {
    if (settled[cell]) continue;
    settled[cell] = 1;
    for (const neighbor of grid.neighbors(cell)) {
      if (settled[neighbor] || !inSight(map, cell, neighbor)) continue;
      const lengthBy = (parent: Cell): number => lengths[parent] + between(map, parent, neighbor);
      if (lengthBy(parents[cell]) >= lengths[neighbor]) continue;
      const parent = inSight(map, parents[cell], neighbor) ? parents[cell] : cell;
      if (lengthBy(parent) >= lengths[neighbor]) continue;
      lengths[neighbor] = lengthBy(parent);
      parents[neighbor] = parent;
      open.push(neighbor, lengths[neighbor] + between(map, neighbor, to));
    }
  }
  return lengths[to];
}
