// Chooses a spawn and an exit for maps that come without them.

import { type Cell, type Level, NO_CELL, pathing } from "mazefield";

/** A level whose exits are solid needs a reach. */
export type LevelWithReach = Level & { readonly reach?: number };

/** The last cell that a flood of the largest open region reaches, which is at one of its far ends. */
function endOfLargestRegion({ grid, blocked }: Level): Cell {
  const { width, size } = grid;
  const seen = blocked.slice();
  let largest = { size: 0, end: NO_CELL as Cell };
  for (let start = seen.indexOf(0); start >= 0; start = seen.indexOf(0, start)) {
    const region: Cell[] = [];
    const visit = (cell: Cell): void => {
      if (cell < 0 || cell >= size || seen[cell]) return;
      seen[cell] = 1;
      region.push(cell);
    };
    visit(start);
    for (const cell of region) {
      if (grid.kind === "hex") {
        grid.neighbors(cell).forEach(visit);
        continue;
      }
      // No step cuts a corner, so diagonals connect nothing that straight steps do not.
      if (cell % width > 0) visit(cell - 1);
      if (cell % width < width - 1) visit(cell + 1);
      visit(cell - width);
      visit(cell + width);
    }
    if (region.length > largest.size) largest = { size: region.length, end: region[region.length - 1] };
  }
  if (largest.size === 0) throw new RangeError("the map has no free cell");
  return largest.end;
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
