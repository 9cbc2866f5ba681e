// Chooses a spawn and an exit for maps that come without them.

import { type Cell, type Level, NO_CELL, pathing } from "mazefield";

/** A level whose exits are solid needs a reach. */
export type LevelWithReach = Level & { readonly reach?: number };

/** A cell at one of the far ends of the largest open region. */
function endOfLargestRegion(level: Level): Cell {
  const { grid, blocked } = level;
  const sizes = new Int32Array(grid.size);
  for (const region of pathing.createField({ grid, blocked, exits: [] }).regions())
    if (region !== NO_CELL) sizes[region]++;
  // A region goes by its lowest cell.
  const largest = sizes.reduce((best, size, region) => (size > sizes[best] ? region : best), 0);
  if (sizes[largest] === 0) throw new RangeError("the map has no free cell");
  return farthestFrom([largest], level);
}

/** The walkable cell with the longest walk to `cells`, or the first of them if there is no walk. */
export function farthestFrom(cells: readonly Cell[], { grid, blocked, costs, reach }: LevelWithReach): Cell {
  const { distances } = pathing.createField({ grid, blocked, costs, reach, exits: cells });
  let [farthest, longest] = [cells[0], 0];
  distances.forEach((distance, cell) => {
    if (distance < Infinity && distance > longest) [farthest, longest] = [cell, distance];
  });
  return farthest;
}

function oppositeEnd(missing: string, given: readonly Cell[], level: LevelWithReach): Cell[] {
  const cell = farthestFrom(given, level);
  if (given.includes(cell)) throw new RangeError(`the map has no ${missing}, and no step can be taken to make one`);
  return [cell];
}

/** The level with a spawn and an exit: whichever is missing goes as far from the other as a walk can take it. */
export function withEnds(level: LevelWithReach): LevelWithReach {
  let { spawns, exits } = level;
  if (exits.length === 0) exits = spawns.length > 0 ? oppositeEnd("exit", spawns, level) : [endOfLargestRegion(level)];
  if (spawns.length === 0) spawns = oppositeEnd("spawn", exits, level);
  return { ...level, spawns, exits };
}
