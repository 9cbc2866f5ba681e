import { TowerBoard } from "./board/board.js";
import { readBoardOptions } from "./board/options.js";
import { openSave } from "./board/save/read.js";
import type { Board, BoardOptions, SavedBoard } from "./board/types.js";
import { withKeys } from "./core/arguments.js";
import { type Mask, readMask } from "./core/cell-arrays.js";
import { type Cells, refuseSurplus } from "./core/cells.js";
import { readGrid } from "./core/grid/base.js";
import type { Grid } from "./core/grid/types.js";
import { readCostedExits } from "./field/exit-costs.js";
import { EditableField, readTargets } from "./field/field.js";
import { readExits, readFieldSetup, readMaxCost, readMaze } from "./field/options.js";
import type { Field, FieldOptions, SolveOptions } from "./field/types.js";
import { type Kernels, OutOfMemoryError } from "./kernel/kernels.js";
import { LEVEL_KEYS } from "./levels/level.js";

const SOLVE_KEYS = ["costs", "solver"];
const MAP_KEYS = ["solver", "bodySize", "reach", "reachThroughWalls", "fences", "portals", ...LEVEL_KEYS];
const FIELD_KEYS = ["maxCost", "exitCosts", ...MAP_KEYS];
const BOARD_KEYS = ["checkpoints", "breach", "spread", "routes", ...MAP_KEYS];

/** A backend. The choice of one decides the speed and nothing else. */
export interface Pathing {
  readonly backend: "wasm" | "reference";
  /** Every cell's distance to the nearest exit, in a new array. Keeps nothing. */
  mazeField(grid: Grid, blocked: Mask, exits: Cells, options?: SolveOptions): Float64Array;
  /** Whether a search from the exits reaches all of `cells`. Keeps nothing. */
  mazeOpen(grid: Grid, blocked: Mask, exits: Cells, cells: Cells): boolean;
  /** A distance field that follows edits, and has no rules about them. There is nothing to dispose of. */
  createField<G extends Grid>(options: FieldOptions<G>): Field<G>;
  /** Throws if there is no spawn, or if a route cannot be walked. */
  createBoard<G extends Grid>(options: BoardOptions<G>): Board<G>;
  /** The board that `toJSON` saved, on either backend. It plays on bit for bit, with the same enemy ids. */
  loadBoard(saved: SavedBoard): Board;
}

/**
 * The API over one backend. `load` runs on first use, and again only if it threw. A call for which that backend has no
 * memory is made on `fallback`, if there is one.
 */
export function createPathing(load: () => Kernels, backend?: Pathing["backend"], fallback?: Kernels): Pathing {
  let loaded: Kernels | undefined;
  const kernels = (): Kernels => (loaded ??= load());

  function withKernels<T>(call: (kernels: Kernels) => T): T {
    try {
      return call(kernels());
    } catch (error) {
      if (fallback && error instanceof OutOfMemoryError) return call(fallback);
      throw error;
    }
  }

  return {
    get backend() {
      return backend ?? kernels().backend;
    },
    mazeField(grid, blocked, exits, options = {}) {
      const maze = readMaze(grid, blocked, exits, withKeys("options", options, SOLVE_KEYS));
      return withKernels((chosen) => chosen.solve(maze));
    },
    mazeOpen(grid, blocked, exits, cells, surplus?: unknown) {
      refuseSurplus("mazeOpen", surplus);
      const { size } = readGrid(grid);
      const walls = readMask("blocked", blocked, size);
      const goals = readExits(exits, size);
      const targets = readTargets(cells, size);
      return withKernels((chosen) => chosen.reaches(grid, walls, goals, targets));
    },
    createField<G extends Grid>(options: FieldOptions<G>) {
      const setup = readFieldSetup(withKeys("options", options, FIELD_KEYS));
      const { exitCosts } = options;
      const costed = exitCosts === undefined ? setup : readCostedExits(options.exits, exitCosts, setup.grid.size);
      const maxCost = readMaxCost(options.maxCost);
      // Vue wraps any object that can be extended in a Proxy, through which private members cannot be read.
      return Object.seal(withKernels((chosen) => new EditableField<G>(chosen, setup, maxCost, costed)));
    },
    createBoard<G extends Grid>(options: BoardOptions<G>) {
      const state = readBoardOptions(withKeys("options", options, BOARD_KEYS));
      return withKernels((chosen) => new TowerBoard<G>(chosen, state));
    },
    loadBoard(saved) {
      // A backend that cannot load must not be reported as a fault of the save.
      kernels();
      return openSave(saved, (state) => withKernels((chosen) => new TowerBoard(chosen, state)));
    },
  };
}
