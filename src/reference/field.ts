import { type CellSet, cellSetOf } from "../cell-set.js";
import { type Cell, NO_CELL } from "../cells.js";
import type { FieldKernel, Solver, Trial, Walks } from "../kernel.js";
import { directionNode, linkNode, NO_NODE } from "../walk-nodes.js";
import { reachesAll, searchTree, UNREACHED } from "./bfs.js";
import { heapDijkstra, SOLVERS } from "./dijkstra.js";
import type { ReferenceMover } from "./mover.js";
import { Walker } from "./walker.js";

export class ReferenceField extends Walker implements FieldKernel {
  readonly mover: ReferenceMover;
  readonly #solver: Solver;
  readonly #maxCost: number;
  #goals: readonly Cell[] = [];

  constructor(mover: ReferenceMover, solver: Solver, maxCost: number) {
    super(mover.steps, new Float64Array(mover.blocked.length));
    this.mover = mover;
    this.#solver = solver;
    this.#maxCost = maxCost;
  }

  setGoals(goals: readonly Cell[]): void {
    this.#goals = goals;
  }

  solve(): void {
    SOLVERS[this.#solver](this.steps, this.#goals, this.distances, this.#maxCost);
  }

  repair(): void {
    this.solve();
  }

  reaches(cells: ArrayLike<Cell>): boolean {
    return reachesAll(this.mover.copy().steps, this.#goals, cells);
  }

  cutOffBy(footprint: readonly Cell[]): CellSet | undefined {
    const { steps } = this.mover.copy({ footprint, strength: 1 });
    const parents = searchTree(steps, this.#goals);
    const cutOff: Cell[] = [];
    for (let cell = 0; cell < parents.length; cell++) {
      if (parents[cell] === UNREACHED && steps.blocked[cell] === 0 && this.distances[cell] < Infinity)
        cutOff.push(cell);
    }
    return cutOff.length > 0 ? cellSetOf(cutOff) : undefined;
  }

  walks(starts: readonly Cell[], trial?: Trial): Walks {
    const walker = trial ? this.#walkerWith(trial) : this;
    const nodes: number[] = [];
    const nodeOf = new Map<Cell, number>();
    const firstNodes = starts.map((start) => {
      if (walker.distances[start] === Infinity) return NO_NODE;
      const first = nodes.length;
      let cell = start;
      for (; cell !== NO_CELL && !nodeOf.has(cell); cell = walker.next(cell)) {
        nodeOf.set(cell, nodes.length);
        nodes.push(directionNode(cell, walker.direction(cell)));
      }
      if (cell !== NO_CELL) nodes.push(linkNode(nodeOf.get(cell) as number));
      return first;
    });
    return { nodes: Int32Array.from(nodes), firstNodes, costs: starts.map((start) => walker.distances[start]) };
  }

  costsWith(starts: readonly Cell[], trial: Trial): number[] {
    const { distances } = this.#walkerWith(trial);
    return starts.map((start) => distances[start]);
  }

  #walkerWith(trial: Trial): Walker {
    const { steps } = this.mover.copy(trial);
    return new Walker(steps, heapDijkstra(steps, this.#goals, new Float64Array(this.distances.length)));
  }
}
