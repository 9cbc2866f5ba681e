import type { Cell } from "mazefield";
import type { BenchMap } from "../../../shared/maps.js";

/** Columns and rows for the peers, without the argument checks of a mazefield grid, which they should not pay for. */
export function planeOf({ grid: { width, height }, blocked }: BenchMap) {
  return {
    xOf: (cell: Cell): number => cell % width,
    yOf: (cell: Cell): number => (cell / width) | 0,
    cellAt: (x: number, y: number): Cell => y * width + x,
    /** `rows[y][x]` is 1 on a wall and 0 elsewhere. */
    wallRows: (): number[][] =>
      Array.from({ length: height }, (_, y) => Array.from(blocked.subarray(y * width, (y + 1) * width))),
  };
}
