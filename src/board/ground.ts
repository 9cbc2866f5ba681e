import type { Cell } from "../cells.js";
import type { BoardState } from "./setup.js";
import type { Refusal } from "./types.js";
import { refuseIfAny } from "./verdicts.js";

const SPAWN = 1;
const EXIT = 2;
const UNBUILDABLE = 4;

/** What stands on each cell, and what may: the rules that need no search and no enemies. */
export class Ground {
  /** 1 where none of these rules forbids a tower. */
  readonly vacant: Uint8Array;
  readonly #blocked: Uint8Array;
  /** SPAWN, EXIT and UNBUILDABLE bits. */
  readonly #reserved: Uint8Array;
  readonly #towers: Set<Cell>;
  #sortedTowers: readonly Cell[] | undefined;

  /** `blocked` is the field's live buffer. */
  constructor(blocked: Uint8Array, { maze, spawns, unbuildable, towers }: BoardState) {
    const reserved = new Uint8Array(unbuildable).map((value) => (value ? UNBUILDABLE : 0));
    for (const spawn of spawns) reserved[spawn] |= SPAWN;
    for (const exit of maze.exits) reserved[exit] |= EXIT;
    this.vacant = reserved.map((bits, cell) => (bits | blocked[cell] ? 0 : 1));
    this.#blocked = blocked;
    this.#reserved = reserved;
    this.#towers = new Set(towers);
  }

  get towers(): readonly Cell[] {
    this.#sortedTowers ??= Object.freeze(Array.from(Int32Array.from(this.#towers).sort()));
    return this.#sortedTowers;
  }

  hasTower(cell: Cell): boolean {
    return this.#towers.has(cell);
  }

  unbuildableMask(): Uint8Array {
    return this.#reserved.map((bits) => (bits & UNBUILDABLE ? 1 : 0));
  }

  refusal(footprint: readonly Cell[]): Refusal | undefined {
    if (footprint.every((cell) => this.vacant[cell] === 1)) return undefined;
    const marked = (layer: Uint8Array, bit: number): Cell[] => footprint.filter((cell) => layer[cell] & bit);
    return (
      refuseIfAny("blocked", marked(this.#blocked, 1)) ??
      refuseIfAny("spawn", marked(this.#reserved, SPAWN)) ??
      refuseIfAny("exit", marked(this.#reserved, EXIT)) ??
      refuseIfAny("unbuildable", marked(this.#reserved, UNBUILDABLE))
    );
  }

  build(cells: readonly Cell[]): void {
    for (const cell of cells) {
      this.#towers.add(cell);
      this.vacant[cell] = 0;
    }
    this.#sortedTowers = undefined;
  }

  sell(cells: readonly Cell[]): void {
    for (const cell of cells) {
      this.#towers.delete(cell);
      this.vacant[cell] = 1;
    }
    this.#sortedTowers = undefined;
  }
}
