import type { Cell } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { Point } from "../../core/grid/types.js";
import { type ClosedSides, isClear, type Sweep } from "../../core/sweep.js";
import { crossingCost, fencedSides } from "../../kernel/crossing.js";
import type { MoverKernel } from "../../kernel/layers.js";

/** The straight lines between cells of one path. Those cells are known here by their index in the path. */
export class Hops {
  readonly geometry: Geometry;
  readonly radius: number;
  readonly #mover: MoverKernel;
  readonly #closedSides: ClosedSides | undefined;
  readonly #centers: readonly Point[];
  /** A segment tree of maxima: the path's costs in the second half, and before them the higher of each pair. */
  readonly #costTree: number[];

  constructor(geometry: Geometry, mover: MoverKernel, path: readonly Cell[], radius: number) {
    this.geometry = geometry;
    this.radius = radius;
    this.#mover = mover;
    this.#closedSides = mover.links.hasFences ? (cell) => fencedSides(geometry, mover, cell) : undefined;
    this.#centers = path.map((cell) => {
      const column = cell % geometry.width;
      const row = (cell - column) / geometry.width;
      return { x: geometry.centerX(column, row), y: geometry.centerY(column, row) };
    });
    const costs = path.map((cell) => mover.costs[cell]);
    const tree = costs.concat(costs);
    for (let node = path.length - 1; node > 0; node--) tree[node] = Math.max(tree[2 * node], tree[2 * node + 1]);
    this.#costTree = tree;
  }

  length(from: number, to: number): number {
    const dx = this.#centers[to].x - this.#centers[from].x;
    const dy = this.#centers[to].y - this.#centers[from].y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  /**
   * A hop may touch nothing costlier than the part of the path that it replaces. Undefined for a step, which may be
   * taken.
   */
  sweep(from: number, to: number): Sweep | undefined {
    if (to === from + 1) return undefined;
    const highestCost = this.#highestCost(from, to);
    const isObstacle = (cell: Cell): boolean => crossingCost(this.#mover, cell) > highestCost;
    return {
      a: this.#centers[from],
      b: this.#centers[to],
      radius: this.radius,
      isObstacle,
      closedSides: this.#closedSides,
    };
  }

  allows(from: number, to: number): boolean {
    const sweep = this.sweep(from, to);
    return !sweep || isClear(this.geometry, sweep);
  }

  #highestCost(from: number, to: number): number {
    const tree = this.#costTree;
    const leaves = this.#centers.length;
    let highest = 0;
    for (let low = from + leaves, high = to + leaves; low <= high; low = (low + 1) >> 1, high = (high - 1) >> 1) {
      highest = Math.max(highest, tree[low], tree[high]);
    }
    return highest;
  }
}
