import { type Cell, NO_CELL } from "../../core/cells.js";
import { wholeRects } from "../../core/grid/rects.js";
import type { Grid } from "../../core/grid/types.js";
import { scramble } from "../../core/scramble.js";
import type { Evaluator } from "./evaluator.js";

/** Where a tower stands: the cell at the top left of its rect. */
export type Anchor = Cell;

/** What a tower on an anchor adds to an arrangement's `key`. It is 0 for NO_CELL. */
export function keyOf(anchor: Anchor): number {
  return scramble(anchor + 1) >> 1;
}

/** The towers being tried, which are kept built in an evaluator. They are on vacant ground and apart, but may seal. */
export class Arrangement {
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  /** The towers' anchors, in no particular order. Only the first `count` mean anything. */
  readonly anchors: Int32Array;
  count = 0;
  /** On how many anchors the ground allows a tower. */
  readonly allowedCount: number;
  /** A Zobrist hash of the set of anchors. */
  key = 0;
  readonly #evaluator: Evaluator;
  /** This has 1 on each anchor where the ground allows a tower's whole rect. */
  readonly #allowed: Uint8Array;
  /** For each cell, 1 more than the index in `anchors` of the tower on it, or 0. */
  readonly #owners: Int32Array;
  /** These offsets lead from an anchor to each cell of its tower. */
  readonly #offsets: readonly number[];
  readonly #footprint: Cell[];

  /** The tower's rect must be no larger than the grid. */
  constructor(evaluator: Evaluator, grid: Grid, vacant: Uint8Array, width: number, height: number, budget: number) {
    this.grid = grid;
    this.width = width;
    this.height = height;
    this.#evaluator = evaluator;
    this.#allowed = wholeRects(grid, vacant.slice(), width, height);
    this.#owners = new Int32Array(grid.size);
    this.#offsets = grid.rect(0, 0, width, height);
    this.#footprint = [...this.#offsets];
    this.allowedCount = this.#allowed.reduce((sum, allowed) => sum + allowed, 0);
    this.anchors = new Int32Array(Math.min(budget, this.allowedCount));
  }

  /** How many more towers the budget allows. */
  get spare(): number {
    return this.anchors.length - this.count;
  }

  /** Whether the ground allows a tower here. `anchor` may be any integer. */
  allows(anchor: Anchor): boolean {
    return anchor >= 0 && anchor < this.#allowed.length && this.#allowed[anchor] !== 0;
  }

  /** Whether a tower could go here, once the tower on `removed`, if any, has gone. */
  fits(anchor: Anchor, removed: Anchor = NO_CELL): boolean {
    if (!this.allows(anchor) || anchor === removed) return false;
    const offsets = this.#offsets;
    for (let index = 0; index < offsets.length; index++) {
      const owner = this.#owners[anchor + offsets[index]];
      if (owner !== 0 && this.anchors[owner - 1] !== removed) return false;
    }
    return true;
  }

  /** The anchor of the tower on a cell, or NO_CELL. `cell` may be any integer. */
  towerOn(cell: Cell): Anchor {
    const owner = cell >= 0 && cell < this.#owners.length ? this.#owners[cell] : 0;
    return owner === 0 ? NO_CELL : this.anchors[owner - 1];
  }

  add(anchor: Anchor): void {
    this.anchors[this.count++] = anchor;
    this.#setOwner(anchor, this.count);
  }

  remove(anchor: Anchor): void {
    const owner = this.#owners[anchor];
    const last = this.anchors[--this.count];
    this.anchors[owner - 1] = last;
    this.#claim(last, owner);
    this.#setOwner(anchor, 0);
  }

  /** Moving from NO_CELL adds a tower, and moving to NO_CELL removes one. */
  move(from: Anchor, to: Anchor): void {
    if (from !== NO_CELL) this.remove(from);
    if (to !== NO_CELL) this.add(to);
  }

  list(): Int32Array {
    return this.anchors.slice(0, this.count);
  }

  /** Makes these the towers, in this order. */
  load(anchors: ArrayLike<Anchor>): void {
    while (this.count > 0) this.remove(this.anchors[this.count - 1]);
    for (let index = 0; index < anchors.length; index++) this.add(anchors[index]);
  }

  footprint(anchor: Anchor): Cell[] {
    return this.#offsets.map((offset) => anchor + offset);
  }

  #claim(anchor: Anchor, owner: number): void {
    const offsets = this.#offsets;
    for (let index = 0; index < offsets.length; index++) this.#owners[anchor + offsets[index]] = owner;
  }

  #setOwner(anchor: Anchor, owner: number): void {
    const offsets = this.#offsets;
    for (let index = 0; index < offsets.length; index++) this.#footprint[index] = anchor + offsets[index];
    this.#claim(anchor, owner);
    if (owner === 0) this.#evaluator.clear(this.#footprint);
    else this.#evaluator.build(this.#footprint);
    this.key ^= keyOf(anchor);
  }
}
