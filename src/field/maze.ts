import { oneOf, record } from "../arguments.js";
import { type Cell, inGivenOrder, readCells } from "../cells.js";
import { readGrid } from "../grid/base.js";
import type { Grid } from "../grid/types.js";
import type { FieldKernel, Kernels, Maze, Solver } from "../kernel.js";
import { copyAsZeroOrOne, readCosts, readMask } from "../layers.js";
import type { FieldOptions, SolveOptions } from "./types.js";

const SOLVERS: readonly Solver[] = ["queue", "scan"];
const MAX_SCAN_CELLS = 65_536;

function readSolver(name: unknown, grid: Grid): Solver {
  const solver = oneOf("solver", name, SOLVERS);
  if (solver === "scan" && grid.size > MAX_SCAN_CELLS) {
    throw new RangeError(`solver "scan" takes at most ${MAX_SCAN_CELLS} cells; got ${grid.size}, so use "queue"`);
  }
  return solver;
}

export function readExits(exits: unknown, size: number): readonly Cell[] {
  return inGivenOrder(readCells("exits", exits, size), size);
}

/** Checks all that a field is made from. The result may share its arrays with the caller. */
export function readMaze(grid: Grid, blocked: unknown, exits: unknown, options: SolveOptions): Maze {
  const { size } = readGrid(grid);
  const { costs, solver = "queue" } = record("options", options);
  return {
    grid,
    solver: readSolver(solver, grid),
    exits: readExits(exits, size),
    blocked: readMask("blocked", blocked, size),
    costs: costs === undefined ? undefined : readCosts("costs", costs, size),
  };
}

export function readFieldOptions(options: FieldOptions): Maze {
  const { grid, exits, blocked = new Uint8Array(readGrid(grid).size) } = record("options", options);
  return readMaze(grid, blocked, exits, options);
}

/** A kernel that holds its own copy of `maze`, solved. */
export function solvedKernel(kernels: Kernels, maze: Maze): FieldKernel {
  const kernel = kernels.createField(maze.grid, maze.solver);
  copyAsZeroOrOne(maze.blocked, kernel.blocked);
  if (maze.costs) kernel.costs.set(maze.costs);
  else kernel.costs.fill(1);
  kernel.setExits(maze.exits);
  kernel.rebuild();
  return kernel;
}
