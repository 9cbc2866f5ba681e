import { type Cell, NO_CELL } from "../core/cells.js";
import type { Walks } from "../kernel/layers.js";
import { directionNode, linkNode, NO_DIRECTION, NO_NODE } from "../kernel/walk-nodes.js";
import type { MoveRules } from "./move-rules.js";

/** The way downhill over a field's distances. */
export class Walker {
  readonly rules: MoveRules;
  readonly distances: Float64Array;

  constructor(rules: MoveRules, distances: Float64Array) {
    this.rules = rules;
    this.distances = distances;
  }

  /** The direction with the lowest distance plus step cost; of equals, the first. */
  direction(cell: Cell): number {
    const { distances } = this;
    if (distances[cell] === Infinity) return NO_DIRECTION;
    const around = this.rules.lookAround(cell);
    let best = NO_DIRECTION;
    let lowest = Infinity;
    for (let direction = 0; direction < around.length; direction++) {
      const neighbor = around[direction];
      // Going only down stops a walk at a goal, and ends it even if the buffers were written without a rebuild.
      if (neighbor === NO_CELL || !(distances[neighbor] < distances[cell])) continue;
      const total = distances[neighbor] + this.rules.stepCost(direction, neighbor);
      if (total < lowest) {
        best = direction;
        lowest = total;
      }
    }
    return best;
  }

  next(cell: Cell): Cell {
    const direction = this.direction(cell);
    return direction === NO_DIRECTION ? NO_CELL : this.rules.around[direction];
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
      return heading !== previous;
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
      if (cell !== NO_CELL) nodes.push(linkNode(nodeOf.get(cell) as number));
      return first;
    });
    return { nodes: Int32Array.from(nodes), firstNodes, costs: starts.map((start) => this.distances[start]) };
  }

  flow(out: Uint8Array): void {
    for (let cell = 0; cell < out.length; cell++) out[cell] = this.direction(cell);
  }
}
