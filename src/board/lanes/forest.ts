import { type CellSet, contains } from "../../core/cell-set.js";
import type { Cell } from "../../core/cells.js";
import {
  cellOf,
  directionOf,
  isJoin,
  isWaypoint,
  NO_DIRECTION,
  THROUGH_PORTAL,
  targetOf,
} from "../../kernel/walk-nodes.js";

/** The last of the nodes from `index` on that all go in one direction. */
function endOfStraight(nodes: Int32Array, index: number): number {
  const node = nodes[index];
  while ((nodes[index + 1] ^ node) >>> 24 === 0) index++;
  return index;
}

/** A snapshot of some walks, which is never much larger than the grid however many there are. */
export class WalkForest {
  readonly #nodes: Int32Array;
  #cells: CellSet | undefined;
  #ends: Int32Array | undefined;

  constructor(nodes: Int32Array) {
    this.#nodes = nodes;
  }

  /** At least the number of cells on any one walk. */
  get size(): number {
    return this.#nodes.length;
  }

  /**
   * Writes the walk from a node to `cells`, from index `at`, and returns the index after its end. It writes all of the walk;
   * or, given `jumps`, its waypoints, and adds to `jumps` the indexes of those that portals leave.
   */
  list(first: number, cells: Cell[], at: number, jumps?: number[]): number {
    const nodes = this.#nodes;
    for (let index = first, heading = -1; heading !== NO_DIRECTION; index++) {
      let node = nodes[index];
      for (; isJoin(node); node = nodes[index]) index = targetOf(node);
      const direction = directionOf(node);
      if (direction === THROUGH_PORTAL) jumps?.push(at);
      if (!jumps || isWaypoint(heading, direction)) cells[at++] = cellOf(node);
      else index = endOfStraight(nodes, index);
      heading = direction;
    }
    return at;
  }

  /** The cell on which the walk from a node ends. */
  endOf(node: number): Cell {
    return (this.#ends ??= this.#findEnds())[node];
  }

  forEachCell(visit: (cell: Cell) => void): void {
    for (const node of this.#nodes) if (!isJoin(node)) visit(cellOf(node));
  }

  /** Whether any walk is on one of `cells`. */
  touches(cells: readonly Cell[]): boolean {
    const own = (this.#cells ??= this.#collectCells());
    return cells.some((cell) => contains(own, cell));
  }

  /** For each node, 1 if the walk from it is on one of `cells`. */
  nodesLeadingTo(cells: CellSet): Uint8Array {
    const nodes = this.#nodes;
    const leads = new Uint8Array(nodes.length);
    for (let index = 0, walkStart = 0; index < nodes.length; index++) {
      const node = nodes[index];
      if (isJoin(node) ? leads[targetOf(node)] : contains(cells, cellOf(node))) {
        leads.fill(1, walkStart, index + 1);
        walkStart = index + 1;
      }
      if (isJoin(node) || directionOf(node) === NO_DIRECTION) walkStart = index + 1;
    }
    return leads;
  }

  #findEnds(): Int32Array {
    const nodes = this.#nodes;
    const ends = new Int32Array(nodes.length);
    for (let index = 0, walkStart = 0; index < nodes.length; index++) {
      const node = nodes[index];
      if (!isJoin(node) && directionOf(node) !== NO_DIRECTION) continue;
      ends.fill(isJoin(node) ? ends[targetOf(node)] : cellOf(node), walkStart, index + 1);
      walkStart = index + 1;
    }
    return ends;
  }

  #collectCells(): CellSet {
    // Plain loops: with `forEachCell`, this would be the slowest part of the first hover after each edit.
    const nodes = this.#nodes;
    let first = 2 ** 24;
    let last = 0;
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      if (isJoin(node)) continue;
      if (cellOf(node) < first) first = cellOf(node);
      if (cellOf(node) > last) last = cellOf(node);
    }
    const bits = new Uint8Array(Math.max(((last - first) >> 3) + 1, 0));
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      const bit = cellOf(node) - first;
      if (!isJoin(node)) bits[bit >> 3] |= 1 << (bit & 7);
    }
    return { first, bits };
  }
}
