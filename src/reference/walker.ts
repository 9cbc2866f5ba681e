import { type Cell, NO_CELL } from "../core/cells.js";
import type { Walks } from "../kernel/layers.js";
import { directionNode, isWaypoint, joinNode, NO_DIRECTION, NO_NODE, THROUGH_PORTAL } from "../kernel/walk-nodes.js";
import type { MoveRules } from "./move-rules.js";

/** The way downhill over a field's distances. */
export class Walker {
  readonly rules: MoveRules;
  readonly distances: Float64Array;
  /** By cell, what it costs to finish there, or NaN where there is no goal. Undefined if every goal costs 0. */
  protected goalCosts: Float64Array | undefined;
  #next: Cell = NO_CELL;

  constructor(rules: MoveRules, distances: Float64Array) {
    this.rules = rules;
    this.distances = distances;
  }

  endsWalk(cell: Cell): boolean {
    return this.distances[cell] === (this.goalCosts?.[cell] ?? 0);
  }

  /**
   * The direction of the step with the lowest distance plus step cost; of equals, the first, with portals after the ordinary
   * steps. It leaves where that leads in `#next`.
   */
  direction(cell: Cell): number {
    const { distances, rules } = this;
    this.#next = NO_CELL;
    if (distances[cell] === Infinity || this.endsWalk(cell)) return NO_DIRECTION;
    let best = NO_DIRECTION;
    let lowest = Infinity;
    const consider = (direction: number, next: Cell, stepCost: number): void => {
      // Going only down ends a walk even if the buffers were written without a rebuild.
      if (!(distances[next] < distances[cell]) || distances[next] + stepCost >= lowest) return;
      best = direction;
      lowest = distances[next] + stepCost;
      this.#next = next;
    };
    const around = rules.lookAround(cell);
    for (let direction = 0; direction < around.length; direction++) {
      const next = around[direction];
      if (next !== NO_CELL) consider(direction, next, rules.stepCost(direction, next));
    }
    for (const portal of rules.portalsFrom(cell)) consider(THROUGH_PORTAL, portal.to, rules.portalCost(portal));
    return best;
  }

  next(cell: Cell): Cell {
    this.direction(cell);
    return this.#next;
  }

  path(from: Cell): Cell[] {
    const path: Cell[] = [];
    if (this.distances[from] === Infinity) return path;
    for (let cell = from; cell !== NO_CELL; cell = this.next(cell)) path.push(cell);
    return path;
  }

  waypoints(from: Cell): Cell[] {
    let heading: number | undefined;
    return this.path(from).filter((cell) => {
      const previous = heading;
      heading = this.direction(cell);
      return isWaypoint(previous, heading);
    });
  }

  listWalks(starts: readonly Cell[]): Walks {
    const nodes: number[] = [];
    const nodeOf = new Map<Cell, number>();
    const firstNodes = starts.map((start) => {
      if (this.distances[start] === Infinity) return NO_NODE;
      const first = nodes.length;
      let cell = start;
      for (; cell !== NO_CELL && !nodeOf.has(cell); cell = this.next(cell)) {
        nodeOf.set(cell, nodes.length);
        nodes.push(directionNode(cell, this.direction(cell)));
      }
      if (cell !== NO_CELL) nodes.push(joinNode(nodeOf.get(cell) as number));
      return first;
    });
    return { nodes: Int32Array.from(nodes), firstNodes, costs: starts.map((start) => this.distances[start]) };
  }

  flow(out: Uint8Array): void {
    for (let cell = 0; cell < out.length; cell++) out[cell] = this.direction(cell);
  }
}
