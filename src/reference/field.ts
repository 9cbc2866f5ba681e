import { cellsSetIn } from "../core/cell-arrays.js";
import { cellSetOf } from "../core/cell-set.js";
import type { Cell } from "../core/cells.js";
import { footprintOf } from "../core/grid/rects.js";
import { bodyShape, stamp } from "../core/grid/shapes.js";
import type { Solver } from "../kernel/kernels.js";
import type { CutOffCells, DetourCosts, FieldKernel, TowerKind, TrialTower, Walks } from "../kernel/layers.js";
import { THROUGH_PORTAL } from "../kernel/walk-nodes.js";
import { flood, reachesAll } from "./bfs.js";
import { heapDijkstra, SOLVERS } from "./dijkstra.js";
import { findDominators } from "./dominators.js";
import type { MoveRules } from "./move-rules.js";
import type { ReferenceMover } from "./mover.js";
import { Walker } from "./walker.js";

export class ReferenceField extends Walker implements FieldKernel {
  readonly mover: ReferenceMover;
  revision = 0;
  readonly #solver: Solver;
  readonly #maxCost: number;
  #goals: readonly Cell[] = [];

  constructor(mover: ReferenceMover, solver: Solver, maxCost: number) {
    super(mover.rules, new Float64Array(mover.blocked.length));
    this.mover = mover;
    this.#solver = solver;
    this.#maxCost = maxCost;
  }

  setGoals(goals: readonly Cell[], costs?: Float64Array): void {
    this.#goals = goals;
    this.goalCosts = undefined;
    if (costs === undefined) return;
    this.goalCosts = new Float64Array(this.distances.length).fill(NaN);
    for (let index = 0; index < goals.length; index++) this.goalCosts[goals[index]] = costs[index];
  }

  solve(): void {
    this.revision++;
    SOLVERS[this.#solver](this.rules, this.#goals, this.distances, this.#maxCost, this.goalCosts);
  }

  repair(): void {
    this.solve();
  }

  reaches(cells: ArrayLike<Cell>, goals = this.#goals): boolean {
    return reachesAll(this.mover.freshRules(), goals, cells);
  }

  cutOffBy(footprint: readonly Cell[]): CutOffCells | undefined {
    const cutOff: Cell[] = [];
    this.mover.withTower({ footprint, strength: 1 }, (rules) => {
      const { reached } = flood(rules, this.#goals, "backwards");
      for (let cell = 0; cell < reached.length; cell++) {
        if (!reached[cell] && rules.blocked[cell] === 0 && this.distances[cell] < Infinity) cutOff.push(cell);
      }
    });
    return cutOff.length > 0 ? { ...cellSetOf(cutOff), tookFlood: true } : undefined;
  }

  dominators(nextInGroup: Int32Array): Int32Array {
    return findDominators(this.rules, this.#goals, nextInGroup);
  }

  walks(starts: readonly Cell[], trial?: TrialTower): Walks {
    return trial
      ? this.mover.withTower(trial, (rules) => this.#walkerOn(rules).listWalks(starts))
      : this.listWalks(starts);
  }

  detours(start: Cell, allowed: Uint8Array, tower: TowerKind): DetourCosts {
    const { strength } = tower;
    const { grid } = this.rules;
    const path = this.path(start);
    // A walk needs the cells on it, and those beside its diagonal steps.
    const needed = path.flatMap((cell, index) => {
      const before = path[index - 1] ?? cell;
      const isOrdinary = grid.kind === "square" && this.direction(before) !== THROUGH_PORTAL;
      const across = isOrdinary ? (cell % grid.width) - (before % grid.width) : 0;
      return [cell, cell - across, before + across];
    });
    const covered = new Set(stamp(grid, needed, bodyShape(grid, this.mover.bodySize)));
    const cellsAt = (anchor: Cell): Cell[] => footprintOf(grid, tower, anchor);
    const isShortCut = (cell: Cell): boolean => this.mover.breaching && strength < this.mover.terrain.costs[cell];
    const matters = (cell: Cell): boolean => covered.has(cell) || isShortCut(cell);
    const anchors = cellsSetIn(allowed).filter((anchor) => cellsAt(anchor).some(matters));
    const costWith = (anchor: Cell): number =>
      this.mover.withTower({ footprint: cellsAt(anchor), strength }, (rules) => this.#walkerOn(rules).distances[start]);
    return { anchors, costs: anchors.map(costWith) };
  }

  #walkerOn(rules: MoveRules): Walker {
    return new Walker(rules, heapDijkstra(rules, this.#goals, new Float64Array(this.distances.length)));
  }
}
