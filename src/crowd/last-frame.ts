/**
 * Fills the lazy columns of the last frame. A column follows from the enemies' records and the board's fields, and a game
 * may change both before it first reads that column. Filling every column before each change would slow all games for the
 * sake of a few. So a change only notes what it overwrites, and a late read goes back to the frame's moment:
 *
 *     advance ──── kill, move ──────────── edit ─────────────── first read of a column ──── advance
 *                  PastRecords notes       PastBoard notes      undo the edits,             drops
 *                  the slot's old step     the edit's inverse   fill from the old steps,    the notes
 *                                                               and redo the edits
 *
 * Repairs are exact, so the board ends with the bits that it had.
 */

import { type EnemyRecords, GONE } from "../kernel/crowd.js";
import { cellsOfEdit, type LayerEdit, type LayerPatch, type LayerSet } from "../layers/layer-set.js";
import { AbandonmentWatch, type Detachable } from "./abandoned.js";
import { type Column, type ColumnSource, type FrameArrays, LAZY_NAMES, type LazyName } from "./frame.js";
import type { CrowdLegs } from "./legs.js";
import { PROPERTIES } from "./properties.js";
import type { EnemySlots } from "./slots.js";

/** Past this many edited cells, and one for each enemy, it is cheaper to fill every column than to note more. */
const MOST_CELLS_NOTED = 4096;

/** The enemies' records as they were at the frame. */
class PastRecords {
  /** How many slots the frame had, gaps included. */
  length = 0;
  readonly #slots: EnemySlots;
  readonly #oldSteps = new Map<number, readonly number[]>();
  /** The copy outlives its frame so that its memory serves again, since rollback needs one on every frame. */
  #copy: EnemyRecords | undefined;
  #isCopied = false;

  constructor(slots: EnemySlots) {
    this.#slots = slots;
  }

  reset(length: number): void {
    this.length = length;
    this.#isCopied = false;
    if (this.#oldSteps.size > 0) this.#oldSteps.clear();
  }

  noteStep(slot: number): void {
    if (slot >= this.length || this.#isCopied || this.#oldSteps.has(slot)) return;
    const { legId, from, to, stepState, stepLength, travelled } = this.#slots.columns;
    this.#oldSteps.set(slot, [legId[slot], from[slot], to[slot], stepState[slot], stepLength[slot], travelled[slot]]);
  }

  /** Copies the records, with the old steps put back. No later change needs a note. */
  copyAll(): void {
    if (this.length === 0 || this.#isCopied) return;
    this.#copy = this.#slots.copy(this.length, this.#copy);
    this.#isCopied = true;
    const { legId, from, to, stepState, stepLength, travelled } = this.#copy;
    for (const [slot, step] of this.#oldSteps) {
      [legId[slot], from[slot], to[slot], stepState[slot], stepLength[slot], travelled[slot]] = step;
    }
  }

  read(): EnemyRecords {
    if (this.#oldSteps.size > 0) this.copyAll();
    return this.#isCopied ? (this.#copy as EnemyRecords) : this.#slots.columns;
  }
}

/** The board's fields as they were at the frame. It exists only once there has been an edit. */
class PastBoard {
  cellCount = 0;
  readonly #layers: LayerSet;
  /** The oldest comes first. An edit has one patch for each terrain and one for the links, so its own may be in any order. */
  readonly #inverses: LayerPatch[] = [];

  constructor(layers: LayerSet) {
    this.#layers = layers;
  }

  noteEdit(cellCount: number, inverse: LayerEdit): void {
    this.cellCount += cellCount;
    this.#inverses.push(...inverse);
  }

  /** Runs `read` with the edits undone. Only the legs hear of it, since nothing else reads the fields meanwhile. */
  visit(legs: CrowdLegs, read: () => void): void {
    const undo = [...this.#inverses].reverse();
    const cells = cellsOfEdit(undo);
    const redo = this.#layers.apply(undo);
    legs.boardChanged(cells);
    try {
      read();
    } finally {
      this.#layers.apply(redo);
      legs.boardChanged(cells);
    }
  }
}

export class LastFrame implements ColumnSource, Detachable {
  readonly #slots: EnemySlots;
  readonly #records: PastRecords;
  #board: PastBoard | undefined;
  /** The arrays are undefined once no column is left to fill. */
  #arrays: FrameArrays | undefined;
  /** The game is likely to read these columns again, and filling one before an edit is cheaper than undoing the edit. */
  readonly #everRead = new Set<LazyName>();
  readonly #watch = new AbandonmentWatch(this);

  constructor(slots: EnemySlots) {
    this.#slots = slots;
    this.#records = new PastRecords(slots);
  }

  /** Takes on a frame of the crowd as it is now. The frame before must have been released. `owner` lives as long as the crowd. */
  start(arrays: FrameArrays, owner: object): void {
    arrays.source = this;
    arrays.rows = this.#slots.size;
    this.#arrays = arrays;
    this.#records.reset(arrays.rows > 0 ? this.#slots.length : 0);
    this.#watch.frameStarted(owner);
  }

  detach(): void {
    const readByGame = new Set(this.#everRead);
    for (const name of LAZY_NAMES) {
      this.#arrays?.column(name);
      if (!readByGame.has(name)) this.#everRead.delete(name);
    }
    this.release();
  }

  release(): void {
    if (this.#arrays) this.#arrays.source = undefined;
    this.#arrays = this.#board = undefined;
    this.#records.reset(0);
  }

  fill(name: LazyName, column: Column): void {
    this.#everRead.add(name);
    if (this.#board) this.#board.visit(this.#slots.legs, () => this.#fillFromRecords(name, column));
    else this.#fillFromRecords(name, column);
  }

  slotWillChange(slot: number): void {
    this.#records.noteStep(slot);
  }

  /** Call before the slots are repacked or replaced. */
  allSlotsWillChange(): void {
    this.#records.copyAll();
  }

  /** Returns whether `boardChanged` will need the edit's inverse. */
  boardWillChange(cellCount: number, canBeUndone: boolean): boolean {
    const arrays = this.#arrays;
    if (!arrays || arrays.rows === 0) return false;
    const notesEdit = canBeUndone && (this.#board?.cellCount ?? 0) + cellCount <= MOST_CELLS_NOTED + arrays.rows;
    for (const name of notesEdit ? this.#everRead : LAZY_NAMES) arrays.column(name);
    if (!notesEdit) this.release();
    return notesEdit;
  }

  boardChanged(cellCount: number, layers: LayerSet, inverse: LayerEdit): void {
    if (this.#records.length > 0) (this.#board ??= new PastBoard(layers)).noteEdit(cellCount, inverse);
  }

  #fillFromRecords(name: LazyName, column: Column): void {
    const records = this.#records.read();
    const legs = this.#slots.legs.all;
    const property = PROPERTIES[name];
    for (let slot = 0, row = 0, end = this.#records.length; slot < end; slot++) {
      if (records.legId[slot] !== GONE) column[row++] = property(legs[records.legId[slot]], records, slot);
    }
  }
}
