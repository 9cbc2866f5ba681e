import { type CellSet, cellSetOf, contains } from "../cell-set.js";
import { ascending, type Cell } from "../cells.js";
import type { FieldView } from "../field/types.js";
import type { BoardState } from "./setup.js";
import type { Reason, Refusal } from "./types.js";
import { refuseIfAny } from "./verdicts.js";

/** What stands on each cell, and what may: the rules that need no search and no enemies. */
export class Ground {
  /** 1 where none of these rules forbids a tower. */
  readonly vacant: Uint8Array;
  /** 0 or 1. */
  readonly unbuildable: Uint8Array;
  readonly #field: FieldView;
  readonly #spawns: CellSet;
  readonly #towers: Set<Cell>;
  #sortedTowers: readonly Cell[] | undefined;

  constructor(field: FieldView, { spawns, unbuildable, towers }: BoardState) {
    this.unbuildable = new Uint8Array(unbuildable).map(Math.sign);
    this.vacant = this.unbuildable.map((value, cell) => (value | field.blocked[cell] ? 0 : 1));
    for (const cell of [...spawns, ...field.exits]) this.vacant[cell] = 0;
    this.#field = field;
    this.#spawns = cellSetOf(ascending(spawns));
    this.#towers = new Set(towers);
  }

  get towers(): readonly Cell[] {
    this.#sortedTowers ??= Object.freeze(ascending([...this.#towers]));
    return this.#sortedTowers;
  }

  hasTower(cell: Cell): boolean {
    return this.#towers.has(cell);
  }

  refusal(footprint: readonly Cell[]): Refusal | undefined {
    if (footprint.every((cell) => this.vacant[cell] === 1)) return undefined;
    const { blocked, distances } = this.#field;
    const where = (reason: Reason, applies: (cell: Cell) => unknown) => refuseIfAny(reason, footprint.filter(applies));
    return (
      where("blocked", (cell) => blocked[cell]) ??
      where("spawn", (cell) => contains(this.#spawns, cell)) ??
      where("exit", (cell) => distances[cell] === 0) ??
      where("unbuildable", (cell) => this.unbuildable[cell])
    );
  }

  /** 1 builds and 0 sells. */
  setTowers(cells: readonly Cell[], built: 0 | 1): void {
    for (const cell of cells) {
      if (built) this.#towers.add(cell);
      else this.#towers.delete(cell);
      this.vacant[cell] = 1 - built;
    }
    this.#sortedTowers = undefined;
  }
}
