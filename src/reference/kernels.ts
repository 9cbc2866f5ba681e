/** The kernel interface in plain TypeScript: the statement of the rules that the wasm backend is tested against. */

import { type CellSet, cellSetOf } from "../cell-set.js";
import type { Cell } from "../cells.js";
import type { Grid } from "../grid/types.js";
import type { FieldKernel, Kernels, Lane, Solver } from "../kernel.js";
import { findPath } from "./astar.js";
import { reachesAll, searchTree, UNREACHED } from "./bfs.js";
import { heapDijkstra, scanDijkstra } from "./dijkstra.js";
import { Terrain } from "./terrain.js";
import { Walker } from "./walker.js";

const SOLVERS = { queue: heapDijkstra, scan: scanDijkstra };

class ReferenceField extends Walker implements FieldKernel {
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  readonly #solver: Solver;
  #exits: readonly Cell[] = [];
  /** Kept between calls, so that a short `findPath` on a large grid need not allocate and fill it. */
  #searchDistances: Float64Array | undefined;

  constructor(grid: Grid, solver: Solver) {
    super(new Terrain(grid, new Uint8Array(grid.size)), new Float64Array(grid.size));
    this.blocked = this.terrain.blocked;
    this.costs = this.terrain.costs;
    this.#solver = solver;
  }

  setExits(exits: readonly Cell[]): void {
    this.#exits = exits;
  }

  rebuild(): boolean {
    if (this.costs.includes(0)) return false;
    SOLVERS[this.#solver](this.terrain, this.#exits, this.distances);
    return true;
  }

  setBlocked(cells: ArrayLike<Cell>, blocked: 0 | 1): void {
    this.#edit(this.blocked, cells, blocked);
  }

  setCost(cells: ArrayLike<Cell>, cost: number): void {
    this.#edit(this.costs, cells, cost);
  }

  reaches(cells: ArrayLike<Cell>): boolean {
    return reachesAll(this.terrain, this.#exits, cells);
  }

  findPath(from: Cell, to: Cell): Cell[] {
    this.#searchDistances ??= new Float64Array(this.distances.length).fill(Infinity);
    return findPath(this.terrain, this.#searchDistances, from, to);
  }

  cutOffBy(footprint: readonly Cell[]): CellSet | undefined {
    const terrain = this.terrain.withWalls(footprint);
    const parents = searchTree(terrain, this.#exits);
    const cutOff: Cell[] = [];
    for (let cell = 0; cell < parents.length; cell++) {
      if (parents[cell] === UNREACHED && terrain.blocked[cell] === 0 && this.distances[cell] < Infinity)
        cutOff.push(cell);
    }
    return cutOff.length > 0 ? cellSetOf(cutOff) : undefined;
  }

  lanesAround(footprint: readonly Cell[], spawns: readonly Cell[]): Lane[] {
    const terrain = this.terrain.withWalls(footprint);
    const distances = heapDijkstra(terrain, this.#exits, new Float64Array(this.distances.length));
    const walker = new Walker(terrain, distances);
    return spawns.map((spawn) => ({
      spawn,
      cost: distances[spawn],
      path: walker.path(spawn),
      waypoints: walker.waypoints(spawn),
    }));
  }

  #edit(layer: Uint8Array, cells: ArrayLike<Cell>, value: number): void {
    for (let index = 0; index < cells.length; index++) layer[cells[index]] = value;
    this.rebuild();
  }
}

export const referenceKernels: Kernels = {
  backend: "reference",
  solve({ grid, blocked, costs, exits, solver }) {
    return SOLVERS[solver](new Terrain(grid, blocked, costs), exits, new Float64Array(grid.size));
  },
  reaches(grid, blocked, exits, cells) {
    return reachesAll(new Terrain(grid, blocked), exits, cells);
  },
  createField(grid, solver) {
    return new ReferenceField(grid, solver);
  },
};
