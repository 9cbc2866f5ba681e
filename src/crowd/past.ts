import { ascending, type Cell } from "../cells.js";
import type { Terrain } from "../kernel.js";
import type { Records } from "./kernel.js";
import { copyOfRecords, type Roster } from "./roster.js";
import type { Ways } from "./ways.js";

type Undo = readonly [slot: number, way: number, from: number, to: number, span: number, travelled: number];

/** The cells of an edit, and for each layer, the bytes that they had before it. */
interface Edit {
  readonly cells: readonly Cell[];
  readonly bytes: readonly number[][];
}

/**
 * The crowd and the board as they were at the last frame. A frame's columns are worked out when first read, which may
 * be after a kill or a new tower; so each change notes what it overwrites, and only a late read pays to undo them.
 */
export class Past {
  /** The slots that were in use. */
  length = 0;
  /** The cells of all the edits noted, repeats included. */
  editedCells = 0;
  readonly #roster: Roster;
  readonly #ways: Ways;
  #undos: Undo[] = [];
  #copy: Records | undefined;
  #edits: Edit[] = [];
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
    if (this.#edits.length > 0) this.#edits = [];
    this.editedCells = 0;
  }

  slotWillChange(slot: number): void {
    if (slot >= this.length || this.#copy) return;
    const { way, from, to, span, travelled } = this.#roster.columns;
    if (this.#undos.push([slot, way[slot], from[slot], to[slot], span[slot], travelled[slot]]) > this.length)
      this.copy();
  }

  boardWillChange(cells: readonly Cell[]): void {
    this.#edits.push({ cells, bytes: this.#layers.map((layer) => cells.map((cell) => layer[cell])) });
    this.editedCells += cells.length;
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

  /** Undoes the edits, last first, and keeps what they wrote in their place; so a second call redoes them. */
  #swapBoard(): void {
    if (this.#edits.length === 0) return;
    for (const { cells, bytes } of this.#edits.reverse()) {
      for (const [which, layer] of this.#layers.entries()) {
        for (const [index, cell] of cells.entries())
          [layer[cell], bytes[which][index]] = [bytes[which][index], layer[cell]];
      }
    }
    const cells = ascending(this.#edits.flatMap((edit) => edit.cells));
    const { fields } = this.#ways;
    for (const mover of new Set(fields.map((field) => field.mover))) mover.update(cells);
    for (const field of fields) field.repair(cells);
    this.#ways.forget(cells);
  }
}
