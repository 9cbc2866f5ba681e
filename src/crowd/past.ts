import type { Cell } from "../cells.js";
import type { Terrain } from "../kernel.js";
import type { Records } from "./kernel.js";
import { copyOfRecords, type Roster } from "./roster.js";
import type { Ways } from "./ways.js";

type Undo = readonly [slot: number, way: number, from: number, to: number, span: number, travelled: number];

/**
 * The crowd and the board as they were at the last frame. A frame's columns are worked out when first read, which may
 * be after a kill or a new tower; so each change notes what it overwrites, and only a late read pays to undo them.
 */
export class Past {
  /** The slots that were in use. */
  length = 0;
  readonly #roster: Roster;
  readonly #ways: Ways;
  #undos: Undo[] = [];
  #copy: Records | undefined;
  /** For each cell edited since, the bytes that it had in each of `#layers`. */
  readonly #edited = new Map<Cell, number[]>();
  readonly #layers: readonly Uint8Array[];

  constructor(roster: Roster, ways: Ways) {
    this.#roster = roster;
    this.#ways = ways;
    const terrains = new Set<Terrain>(ways.fields.map(({ mover }) => mover.terrain));
    this.#layers = [...terrains].flatMap(({ blocked, costs, towers }) => [blocked, costs, towers]);
  }

  /** Starts again from now. With a `length` of 0, nothing is noted. */
  reset(length: number): void {
    this.length = length;
    this.#copy = undefined;
    if (this.#undos.length > 0) this.#undos = [];
    if (this.#edited.size > 0) this.#edited.clear();
  }

  slotWillChange(slot: number): void {
    if (slot >= this.length || this.#copy) return;
    const { way, from, to, span, travelled } = this.#roster.columns;
    if (this.#undos.push([slot, way[slot], from[slot], to[slot], span[slot], travelled[slot]]) > this.length)
      this.copy();
  }

  boardWillChange(cells: readonly Cell[]): void {
    if (this.length === 0) return;
    for (const cell of cells) {
      if (!this.#edited.has(cell)) this.#edited.set(cell, this.#bytesOf(cell));
    }
  }

  /** Takes the records out of the roster's hands, as it must before a repack. */
  copy(): Records {
    if (this.#copy) return this.#copy;
    const copy = copyOfRecords(this.#roster.columns, this.length);
    for (const undo of this.#undos.splice(0).reverse()) {
      const [slot] = undo;
      [, copy.way[slot], copy.from[slot], copy.to[slot], copy.span[slot], copy.travelled[slot]] = undo;
    }
    this.#copy = copy;
    return copy;
  }

  /** Calls `read` with the records as they were, and with the board as it was if `withBoard`. */
  visit(withBoard: boolean, read: (records: Records) => void): void {
    const records = this.#copy || this.#undos.length > 0 ? this.copy() : this.#roster.columns;
    if (withBoard) this.#swapBoard();
    try {
      read(records);
    } finally {
      if (withBoard) this.#swapBoard();
    }
  }

  #bytesOf(cell: Cell): number[] {
    return this.#layers.map((layer) => layer[cell]);
  }

  #swapBoard(): void {
    if (this.#edited.size === 0) return;
    const cells = [...this.#edited.keys()].sort((a, b) => a - b);
    for (const [cell, bytes] of this.#edited) {
      this.#edited.set(cell, this.#bytesOf(cell));
      for (const [index, layer] of this.#layers.entries()) layer[cell] = bytes[index];
    }
    const { fields } = this.#ways;
    for (const mover of new Set(fields.map((field) => field.mover))) mover.update(cells);
    for (const field of fields) field.repair(cells);
    this.#ways.forget(cells);
  }
}
