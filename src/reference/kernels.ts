/** The kernel interface in plain TypeScript: the statement of the rules that the wasm backend is tested against. */

import { type CellSet, cellSetOf } from "../cell-set.js";
import type { Cell } from "../cells.js";
import type { Grid } from "../grid/types.js";
import type { FieldKernel, Kernels, Lane, Solver } from "../kernel.js";
import { findPath } from "./astar.js";
import { reachable, reachesAll } from "./bfs.js";
import { heapDijkstra, scanDijkstra } from "./dijkstra.js";
import { Terrain } from "./terrain.js";
import { Walker } from "./walker.js";

const SOLVERS = { queue: heapDijkstra, scan: scanDijkstra };

class ReferenceField implements FieldKernel {
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  readonly distances: Float64Array;
  readonly #solver: Solver;
  readonly #terrain: Terrain;
  readonly #walker: Walker;
  #exits: readonly Cell[] = [];
  /** Kept between calls, so that a short `findPath` on a large grid need not allocate and fill it. */
  #searchDistances: Float64Array | undefined;

  constructor(grid: Grid, solver: Solver) {
    this.blocked = new Uint8Array(grid.size);
    this.costs = new Uint8Array(grid.size);
    this.distances = new Float64Array(grid.size);
    this.#solver = solver;
    this.#terrain = new Terrain(grid, this.blocked, this.costs);
    this.#walker = new Walker(this.#terrain, this.distances);
  }

  setExits(exits: readonly Cell[]): void {
    this.#exits = exits;
  }

  rebuild(): boolean {
    if (this.costs.includes(0)) return false;
    SOLVERS[this.#solver](this.#terrain, this.#exits, this.distances);
    return true;
  }

  setBlocked(cells: ArrayLike<Cell>, blocked: 0 | 1): void {
    this.#edit(this.blocked, cells, blocked);
  }

  setCost(cells: ArrayLike<Cell>, cost: number): void {
    this.#edit(this.costs, cells, cost);
  }

  next(cell: Cell): Cell {
    return this.#walker.next(cell);
  }

  path(from: Cell): Cell[] {
    return this.#walker.path(from);
  }

  waypoints(from: Cell): Cell[] {
    return this.#walker.waypoints(from);
  }

  flow(out: Uint8Array): void {
    for (let cell = 0; cell < out.length; cell++) out[cell] = this.#walker.direction(cell);
  }

  reaches(cells: ArrayLike<Cell>): boolean {
    return reachesAll(this.#terrain, this.#exits, cells);
  }

  findPath(from: Cell, to: Cell): Cell[] {
    this.#searchDistances ??= new Float64Array(this.distances.length).fill(Infinity);
    return findPath(this.#terrain, this.#searchDistances, from, to);
  }

  cutOffBy(footprint: readonly Cell[]): CellSet | undefined {
    const terrain = this.#terrain.withWalls(footprint);
    const reached = reachable(terrain, this.#exits);
    const cutOff: Cell[] = [];
    for (let cell = 0; cell < reached.length; cell++) {
      if (reached[cell] === 0 && terrain.blocked[cell] === 0 && this.distances[cell] < Infinity) cutOff.push(cell);
    }
    return cutOff.length > 0 ? cellSetOf(cutOff) : undefined;
  }

  lanesAround(footprint: readonly Cell[], spawns: readonly Cell[]): Lane[] {
    const terrain = this.#terrain.withWalls(footprint);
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
