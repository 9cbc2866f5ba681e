import { type CellSet, cellSetOf, contains } from "../cell-set.js";
import { ascending, type Cell } from "../cells.js";
import type { Grid } from "../grid/types.js";
import type { FieldKernel, Lane } from "../kernel.js";

/** Lanes are shared between callers, so none may change them. */
function frozen(lane: Lane): Lane {
  Object.freeze(lane.path);
  Object.freeze(lane.waypoints);
  return Object.freeze(lane);
}

function crosses({ path }: Lane, cells: CellSet): boolean {
  for (let index = 0; index < path.length; index++) if (contains(cells, path[index])) return true;
  return false;
}

/** The routes from a board's spawns, each worked out when it is first asked for. */
export class Lanes {
  readonly #grid: Grid;
  readonly #kernel: FieldKernel;
  readonly #spawns: readonly Cell[];
  #current: readonly Lane[] | undefined;

  constructor(grid: Grid, kernel: FieldKernel, spawns: readonly Cell[]) {
    this.#grid = grid;
    this.#kernel = kernel;
    this.#spawns = spawns;
  }

  get current(): readonly Lane[] {
    const kernel = this.#kernel;
    this.#current ??= Object.freeze(
      this.#spawns.map((spawn) =>
        frozen({ spawn, cost: kernel.distances[spawn], path: kernel.path(spawn), waypoints: kernel.waypoints(spawn) }),
      ),
    );
    return this.#current;
  }

  fieldChanged(): void {
    this.#current = undefined;
  }

  /** The lanes that walls on `footprint` would give. It must not seal the route. */
  around(footprint: readonly Cell[]): readonly Lane[] {
    // Walls make no other route cheaper, so a lane that does not even pass beside them stays as it is.
    const nearby = cellSetOf(ascending(footprint.flatMap((cell) => [cell, ...this.#grid.neighbors(cell)])));
    const disturbed = this.current.filter((lane) => crosses(lane, nearby)).map((lane) => lane.spawn);
    if (disturbed.length === 0) return this.current;
    const detours = this.#kernel.lanesAround(footprint, disturbed);
    let used = 0;
    return Object.freeze(this.current.map((lane) => (lane.spawn === disturbed[used] ? frozen(detours[used++]) : lane)));
  }

  /** How much more `lanes` cost than those from the same spawns do now. */
  gainOf(lanes: readonly Lane[]): number {
    return lanes.reduce((sum, lane) => sum + (lane.cost - this.#kernel.distances[lane.spawn]), 0);
  }

  /** The gain from one wall on each cell, or NaN where `allowed` is 0. */
  gains(allowed: Uint8Array): Float64Array {
    const gains = new Float64Array(allowed.length).map((_, cell) => (allowed[cell] ? 0 : NaN));
    for (const [cell, spawns] of this.#usersOfCells(allowed)) {
      gains[cell] = this.gainOf(this.#kernel.lanesAround([cell], spawns));
    }
    return gains;
  }

  /** For each allowed cell that a lane needs free (on it, or beside one of its diagonals), those lanes' spawns. */
  #usersOfCells(allowed: Uint8Array): Map<Cell, Cell[]> {
    const { width, kind } = this.#grid;
    const users = new Map<Cell, Cell[]>();
    for (const { spawn, path } of this.current) {
      const use = (cell: Cell): void => {
        if (!allowed[cell]) return;
        const spawns = users.get(cell);
        if (spawns === undefined) users.set(cell, [spawn]);
        else if (spawns.at(-1) !== spawn) spawns.push(spawn);
      };
      for (let step = 1; step < path.length; step++) {
        const across = kind === "square" ? (path[step] % width) - (path[step - 1] % width) : 0;
        use(path[step]);
        use(path[step] - across);
        use(path[step - 1] + across);
      }
    }
    return users;
  }
}
