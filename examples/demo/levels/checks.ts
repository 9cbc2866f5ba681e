import { type Grid, pathing } from "mazefield";
import type { LevelWithReach } from "../../ends.js";

const MAX_SIDE = 1024;

export function checkSize({ width, height }: Grid): void {
  if (Math.max(width, height) <= MAX_SIDE) return;
  throw new RangeError(`the demo shows up to ${MAX_SIDE} x ${MAX_SIDE} cells; this level is ${width} x ${height}`);
}

/** The board would refuse such a level too, but by cell index and from 0, where the page counts from 1 throughout. */
export function checkSpawnsGetOut({ grid, blocked, spawns, exits, reach }: LevelWithReach, aboutCounting = ""): void {
  const { distances } = pathing.createField({ grid, blocked, exits, reach });
  const stuck = spawns.find((spawn) => distances[spawn] === Infinity);
  if (stuck === undefined) return;
  const { x, y } = grid.coords(stuck);
  const problem = blocked[stuck] ? "is under a wall" : "cannot reach an exit";
  throw new RangeError(`the spawn in row ${y + 1}, column ${x + 1}${aboutCounting} ${problem}`);
}
