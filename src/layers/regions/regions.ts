/** Which cells a mover can walk between. It is worked out on the first question, and takes in edits at the next one. */

import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import { bodyExtent } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { Components, WALL } from "./components.js";
import { type Edge, LinkGraph } from "./link-graph.js";

export class Regions {
  /** This is false once starting afresh would be quicker than taking in the edits. The answers then mean nothing. */
  isUsable = true;
  readonly #grid: Grid;
  readonly #mover: MoverKernel;
  readonly #components: Components;
  /** The cells whose steps may have changed since the last question. */
  #backlog: Cell[] = [];
  #wasLastCatchUpQuick = true;
  #linkGraph: LinkGraph | undefined;

  constructor(grid: Grid, mover: MoverKernel) {
    this.#grid = grid;
    this.#mover = mover;
    this.#components = new Components(geometryOf(grid), mover);
  }

  /** Notes an edit to these cells of the terrain or of the links. */
  edited(cells: ArrayLike<Cell>): void {
    const { width, height, size } = this.#grid;
    const { before, after } = bodyExtent(this.#grid, this.#mover.bodySize);
    this.isUsable &&= this.#backlog.length + cells.length * (before + after + 3) ** 2 < size / 4 + 256;
    for (let index = 0; this.isUsable && index < cells.length; index++) {
      const row = (cells[index] / width) | 0;
      const column = cells[index] - row * width;
      const left = Math.max(column - after - 1, 0);
      const right = Math.min(column + before + 1, width - 1);
      for (let y = Math.max(row - after - 1, 0); y <= Math.min(row + before + 1, height - 1); y++) {
        for (let x = left; x <= right; x++) this.#backlog.push(y * width + x);
      }
    }
  }

  /** Takes in the edits, and returns `isUsable`. */
  catchUp(): boolean {
    if (this.isUsable && this.#backlog.length > 0) {
      const visited = this.#components.update(this.#backlog);
      this.isUsable = visited < Infinity;
      this.#wasLastCatchUpQuick = visited < this.#grid.size / 64 + 1024;
      this.#backlog = [];
      this.#linkGraph = undefined;
    }
    return this.isUsable;
  }

  /** As `catchUp`; but in a maze whose edits keep parting it, where that may take longer than a search, it just returns false. */
  catchUpIfQuick(): boolean {
    return (this.#wasLastCatchUpQuick || this.#backlog.length === 0) && this.catchUp();
  }

  hasWay(from: Cell, to: Cell): boolean {
    const start = this.#components.labels[from];
    const end = this.#components.labels[to];
    if (start === WALL || end === WALL) return false;
    return start === end || (!this.#mover.links.isPlanar && this.#ensureLinkGraph().hasWay(start, end));
  }

  /** For each cell, the lowest that it can walk to and back from; NO_CELL where the body does not fit. */
  lowestCells(): Int32Array {
    const { labels, labelCount } = this.#components;
    const graph = this.#ensureLinkGraph();
    const lowestByLabel = new Int32Array(labelCount).fill(NO_CELL);
    const lowestCells = new Int32Array(labels.length);
    for (let cell = 0; cell < labels.length; cell++) {
      const label = labels[cell];
      if (label !== WALL && lowestByLabel[label] === NO_CELL) {
        const leader = graph.leaderOf(label);
        if (lowestByLabel[leader] === NO_CELL) lowestByLabel[leader] = cell;
        lowestByLabel[label] = lowestByLabel[leader];
      }
      lowestCells[cell] = lowestByLabel[label];
    }
    return lowestCells;
  }

  #ensureLinkGraph(): LinkGraph {
    if (this.#linkGraph) return this.#linkGraph;
    const components = this.#components;
    const { labels } = components;
    const edges = this.#mover.links.portals.all().map(({ from, to }): Edge => [labels[from], labels[to]]);
    for (const [cell, sides] of components.oneWaySides) {
      for (let side = 0; sides >> side !== 0; side++) {
        if ((sides >> side) & 1) edges.push([labels[cell], labels[components.neighbor(cell, side)]]);
      }
    }
    this.#linkGraph = new LinkGraph(edges.filter(([from, to]) => from !== to && from !== WALL && to !== WALL));
    return this.#linkGraph;
  }
}

/** The regions of each mover that has been asked for them. A game that never asks pays nothing. */
const KNOWN = /* @__PURE__ */ new WeakMap<MoverKernel, Regions>();

/** A mover's regions, up to date. */
export function regionsOf(grid: Grid, mover: MoverKernel): Regions {
  let regions = KNOWN.get(mover);
  if (!regions?.catchUp()) {
    regions = new Regions(grid, mover);
    KNOWN.set(mover, regions);
  }
  return regions;
}

/** Tells a mover's regions, if it has any, of an edit to some cells; or with no `cells`, that any may have changed. */
export function tellRegions(mover: MoverKernel, cells?: ArrayLike<Cell>): void {
  const regions = KNOWN.get(mover);
  if (regions && cells) regions.edited(cells);
  else if (regions) regions.isUsable = false;
}
