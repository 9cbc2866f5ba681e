/**
 * The connected components of a mover's two-way steps, as a label for each cell, kept up to date through edits.
 *
 * It has its own copy of those steps, so that it can take in an edit one step at a time. When a step comes or goes, it searches
 * from both ends in turn. If the searches meet, the ends are still joined. If one runs out first, it has listed the smaller
 * side, and only that is relabelled. So an edit costs the smaller side at most, and a few cells where there is a way round.
 *
 *     a a # b b b b b b
 *     a a ? b b b . . .       A door at ? closes. The search from the left runs out after 6 cells,
 *     a a # b b . . . .       and by then that from the right has seen no more.
 */

import { lowestBit } from "../../core/bits.js";
import type { Cell } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { MoverKernel } from "../../kernel/layers.js";

/** The label of a cell on which the body does not fit. Components have the labels above it. */
export const WALL = 0;

/** In a cell's `joins`, above a bit for each side, this bit marks an odd line of hexagons, whose neighbours lie elsewhere. */
const ODD_LINE = 64;

/** A breadth-first search over the cells that have one label. */
class Search {
  /** The cells that it has reached lie before `tail`, and those that it has gone on from before `head`. */
  readonly queue: Int32Array;
  head = 0;
  tail = 0;
  label = WALL;

  /** `mark` stands in for the label of each cell that the search reaches, until `relabel`. */
  constructor(
    readonly labels: Int32Array,
    readonly mark: number,
  ) {
    this.queue = new Int32Array(labels.length);
  }

  get hasRunOut(): boolean {
    return this.head === this.tail;
  }

  start(cell: Cell): void {
    this.head = this.tail = 0;
    this.label = this.labels[cell];
    this.reach(cell);
  }

  reach(cell: Cell): void {
    this.labels[cell] = this.mark;
    this.queue[this.tail++] = cell;
  }

  relabel(label: number): void {
    for (let index = 0; index < this.tail; index++) this.labels[this.queue[index]] = label;
  }
}

export class Components {
  readonly labels: Int32Array;
  /** The cells that have steps with no way back, and a bit for the side of each such step. */
  readonly oneWaySides = new Map<Cell, number>();
  /** Every label is below this. */
  labelCount = WALL + 1;
  readonly #geometry: Geometry;
  readonly #mover: MoverKernel;
  /** For each cell, a bit for each side that can be crossed both ways, and ODD_LINE. */
  readonly #joins: Uint8Array;
  /** What to add to a cell to cross a side, by the side plus the cell's ODD_LINE. */
  readonly #offsets = new Int32Array(2 * ODD_LINE);
  readonly #first: Search;
  readonly #second: Search;

  constructor(geometry: Geometry, mover: MoverKernel) {
    const { width, height, lattice, sides } = geometry;
    const size = width * height;
    this.#geometry = geometry;
    this.#mover = mover;
    this.labels = new Int32Array(size);
    this.#joins = new Uint8Array(size);
    this.#first = new Search(this.labels, -1);
    this.#second = new Search(this.labels, -2);
    for (const odd of [0, 1]) {
      const steps = lattice.stepsAt(odd, odd).slice(0, sides);
      this.#offsets.set(
        steps.map(({ dx, dy }) => dy * width + dx),
        odd * ODD_LINE,
      );
    }
    const oddColumn = geometry.shiftY === 0 ? 0 : ODD_LINE;
    const oddRow = geometry.shiftX === 0 ? 0 : ODD_LINE;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        this.#joins[cell] = (x & 1) * oddColumn + (y & 1) * oddRow;
        this.#joins[cell] |= this.#readJoins(cell);
      }
    }
    for (let cell = 0; cell < size; cell++) {
      if (this.labels[cell] === WALL && mover.blocked[cell] === 0) this.#labelComponentOf(cell);
    }
  }

  neighbor(cell: Cell, side: number): Cell {
    return cell + this.#offsets[(this.#joins[cell] & ODD_LINE) + side];
  }

  /**
   * Takes in a change to the steps of these cells, which must include both ends of each. Returns how many cells that
   * visited; or gives up part-way, and returns Infinity, once starting afresh would be quicker.
   */
  update(cells: readonly Cell[]): number {
    const { labels } = this;
    const { blocked } = this.#mover;
    for (const cell of cells) if (labels[cell] === WALL && blocked[cell] === 0) labels[cell] = this.labelCount++;
    const joins = cells.map((cell) => this.#readJoins(cell));
    const budget = 2 * labels.length + 1024;
    let visited = 0;
    // New steps come first, so that a door that has only moved splits nothing.
    for (const isNew of [true, false]) {
      for (let index = 0; index < cells.length && visited <= budget; index++) {
        const had = this.#joins[cells[index]] & ~ODD_LINE;
        for (let sides = isNew ? joins[index] & ~had : had & ~joins[index]; sides !== 0; sides &= sides - 1) {
          visited += this.#toggle(cells[index], lowestBit(sides), isNew);
        }
      }
    }
    for (const cell of cells) if (blocked[cell] !== 0) labels[cell] = WALL;
    // Labels are never used twice, so they would grow without end.
    return visited <= budget && this.labelCount <= budget ? visited : Infinity;
  }

  /** The sides of a cell that the mover can now cross both ways. It notes the rest of its steps in `oneWaySides`. */
  #readJoins(cell: Cell): number {
    const mover = this.#mover;
    const exits = mover.blocked[cell] === 0 ? mover.movesFrom(cell) & ((1 << this.#geometry.sides) - 1) : 0;
    let oneWay = 0;
    for (let sides = mover.links.hasFences ? exits : 0; sides !== 0; sides &= sides - 1) {
      const side = lowestBit(sides);
      if (((mover.movesFrom(this.neighbor(cell, side)) >> this.#geometry.opposite(side)) & 1) === 0)
        oneWay |= 1 << side;
    }
    if (oneWay !== 0) this.oneWaySides.set(cell, oneWay);
    else if (this.oneWaySides.size > 0) this.oneWaySides.delete(cell);
    return exits & ~oneWay;
  }

  #labelComponentOf(cell: Cell): void {
    const search = this.#first;
    search.start(cell);
    while (!search.hasRunOut) this.#advance(search);
    search.relabel(this.labelCount++);
  }

  /** Goes on from a search's next cell. Returns whether it has met the other search. */
  #advance(search: Search): boolean {
    const cell = search.queue[search.head++];
    const joins = this.#joins[cell];
    for (let sides = joins & ~ODD_LINE; sides !== 0; sides &= sides - 1) {
      const neighbor = cell + this.#offsets[(joins & ODD_LINE) + lowestBit(sides)];
      if (this.labels[neighbor] === search.label) search.reach(neighbor);
      else if (this.labels[neighbor] !== search.mark) return true;
    }
    return false;
  }

  /** Adds or removes the step across a side of a cell, and returns how many cells that visited. */
  #toggle(cell: Cell, side: number, isNew: boolean): number {
    const other = this.neighbor(cell, side);
    const flip = (): void => {
      this.#joins[cell] ^= 1 << side;
      this.#joins[other] ^= 1 << this.#geometry.opposite(side);
    };
    if (!isNew) flip();
    const visited = isNew && this.labels[cell] === this.labels[other] ? 0 : this.#relabelSmallerSide(cell, other);
    if (isNew) flip();
    return visited;
  }

  /** Makes the labels of two cells, with no step between them, the same if they differ; or else different unless they are joined. */
  #relabelSmallerSide(cell: Cell, other: Cell): number {
    const first = this.#first;
    const second = this.#second;
    first.start(cell);
    second.start(other);
    let haveMet = false;
    while (!haveMet && !first.hasRunOut && !second.hasRunOut) haveMet = this.#advance(first) || this.#advance(second);
    const smaller = first.hasRunOut ? first : second;
    const larger = first.hasRunOut ? second : first;
    larger.relabel(larger.label);
    smaller.relabel(haveMet || smaller.label !== larger.label ? larger.label : this.labelCount++);
    return first.tail + second.tail;
  }
}
