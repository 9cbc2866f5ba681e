import { type Cell, inGivenOrder, readCells } from "../cells.js";
import type { CrowdState } from "../crowd/crowd.js";
import { readFieldOptions } from "../field/maze.js";
import type { Maze } from "../kernel.js";
import { readMask } from "../layers.js";
import type { BoardOptions } from "./types.js";

/** All that a board is made from, checked. `maze.blocked` has the towers in it. */
export interface BoardState {
  readonly maze: Maze;
  readonly spawns: readonly Cell[];
  readonly unbuildable: Uint8Array;
  readonly towers: readonly Cell[];
  readonly crowd: CrowdState;
}

export function readSpawns(spawns: unknown, size: number): readonly Cell[] {
  const cells = inGivenOrder(readCells("spawns", spawns, size), size);
  if (cells.length === 0) throw new RangeError("spawns must hold at least one cell; got none");
  return cells;
}

export function readBoardOptions(options: BoardOptions): BoardState {
  const maze = readFieldOptions(options);
  const { size } = maze.grid;
  const { spawns, unbuildable = new Uint8Array(size) } = options;
  return {
    maze,
    spawns: readSpawns(spawns, size),
    unbuildable: readMask("unbuildable", unbuildable, size),
    towers: [],
    crowd: { lastId: 0, enemies: [] },
  };
}
