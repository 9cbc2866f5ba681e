import { ascending, type Cell } from "../core/cells.js";
import { type EnemyRecords, GONE } from "../kernel/crowd.js";
import { PROPERTIES } from "./properties.js";
import { copyOfRecords, type EnemySlots } from "./slots.js";
import type { Frame } from "./types.js";

type LazyColumnName = keyof typeof PROPERTIES;
type ColumnName = LazyColumnName | "ids" | "x" | "y";
type StepRecord = readonly [legId: number, from: number, to: number, handBackAt: number, travelled: number];

const TYPES = { ids: Int32Array, cell: Int32Array, attacking: Int32Array, flying: Uint8Array };
const LAZY_NAMES = Object.keys(PROPERTIES) as LazyColumnName[];
/** Past this many edited cells, and one for each slot, it is cheaper to fill every column than to note more. */
const MOST_NOTED = 4096;
const SOURCE = Symbol();

/** A frame's own properties, so that it spreads and clones whole; and shared, so that all frames have one shape. */
const GETTERS = LAZY_NAMES.map((name) => ({
  enumerable: true,
  get(this: { [SOURCE]: FrameColumns }) {
    return this[SOURCE].column(name);
  },
}));

/**
 * The arrays of the last frame. Most are worked out when first read, which may be after a kill or a new tower; so each
 * change notes what it overwrites, and only a late read pays to undo it.
 */
export class FrameColumns {
  readonly #slots: EnemySlots;
  /** Each is an ordinary buffer to itself, so a game may transfer it to a worker. */
  readonly #buffers: Partial<Record<ColumnName, Frame[ColumnName]>> = {};
  #filled: Partial<Record<ColumnName, Frame[ColumnName]>> = {};
  #rows = 0;
  /** The slots that the last frame had, or 0 if it needs them no more. */
  #slotCount = 0;
  /** What the slots that have changed held at the last frame. */
  readonly #oldSteps = new Map<number, StepRecord>();
  /** What the cells that have changed held, in each of `#layers`. */
  readonly #oldBytes = new Map<Cell, number[]>();
  readonly #layers: readonly Uint8Array[];
  #copy: EnemyRecords | undefined;

  constructor(slots: EnemySlots) {
    this.#slots = slots;
    const terrains = new Set([...slots.legs.stepCaches.keys()].map(({ mover }) => mover.terrain));
    this.#layers = [...terrains].flatMap(({ blocked, costs, towers }) => [blocked, costs, towers]);
  }

  /** Lets the last frame go. */
  release(): void {
    this.#slotCount = 0;
    if (this.#oldSteps.size > 0) this.#oldSteps.clear();
    if (this.#oldBytes.size > 0) this.#oldBytes.clear();
    this.#copy = undefined;
  }

  /** Room for a column. A buffer that has been transferred has a length of 0. */
  buffer<N extends ColumnName>(name: N): Frame[N] {
    const { capacity } = this.#slots;
    if (this.#buffers[name]?.length !== capacity) {
      this.#buffers[name] = new (TYPES[name as keyof typeof TYPES] ?? Float64Array)(capacity);
    }
    return this.#buffers[name] as Frame[N];
  }

  /** Completes a frame of the crowd as it is now. */
  complete(frame: Omit<Frame, LazyColumnName>): Frame {
    this.release();
    this.#rows = frame.ids.length;
    this.#slotCount = this.#rows > 0 ? this.#slots.length : 0;
    this.#filled = {};
    Object.defineProperty(frame, SOURCE, { value: this });
    for (let index = 0; index < GETTERS.length; index++)
      Object.defineProperty(frame, LAZY_NAMES[index], GETTERS[index]);
    return frame as Frame;
  }

  column(name: LazyColumnName): Frame[ColumnName] {
    return (this.#filled[name] ??= this.#fill(name));
  }

  slotWillChange(slot: number): void {
    if (slot >= this.#slotCount || this.#copy || this.#oldSteps.has(slot)) return;
    const { legId, from, to, handBackAt, travelled } = this.#slots.columns;
    this.#oldSteps.set(slot, [legId[slot], from[slot], to[slot], handBackAt[slot], travelled[slot]]);
  }

  boardWillChange(cells: readonly Cell[]): void {
    if (this.#slotCount === 0) return;
    const old = this.#oldBytes;
    const isTooMuch = old.size + cells.length > MOST_NOTED + this.#slotCount;
    // Filling the columns that this game has read before is cheaper than undoing an edit for them.
    for (const name of LAZY_NAMES) if (isTooMuch || this.#buffers[name]) this.column(name);
    if (isTooMuch) this.release();
    else for (const cell of cells) old.set(cell, old.get(cell) ?? this.#layers.map((layer) => layer[cell]));
  }

  /** The last frame's records, in a copy of their own, which a repack cannot disturb. */
  ownRecords(): EnemyRecords {
    const copy = (this.#copy ??= copyOfRecords(this.#slots.columns, this.#slotCount));
    for (const [slot, step] of this.#oldSteps) {
      [copy.legId[slot], copy.from[slot], copy.to[slot], copy.handBackAt[slot], copy.travelled[slot]] = step;
    }
    return copy;
  }

  #fill(name: LazyColumnName): Frame[ColumnName] {
    const out = this.buffer(name).subarray(0, this.#rows);
    const { columns, legs } = this.#slots;
    const records = this.#copy || this.#oldSteps.size > 0 ? this.ownRecords() : columns;
    const read = PROPERTIES[name];
    this.#swapBoard();
    try {
      for (let slot = 0, row = 0; slot < this.#slotCount; slot++) {
        if (records.legId[slot] !== GONE) out[row++] = read(legs.all[records.legId[slot]], records, slot);
      }
    } finally {
      this.#swapBoard();
    }
    return out;
  }

  /** Undoes the edits, and keeps what they wrote in their place; so a second call redoes them. */
  #swapBoard(): void {
    if (this.#oldBytes.size === 0) return;
    for (const [cell, bytes] of this.#oldBytes) {
      for (const [index, layer] of this.#layers.entries()) [layer[cell], bytes[index]] = [bytes[index], layer[cell]];
    }
    const { legs } = this.#slots;
    const cells = ascending([...this.#oldBytes.keys()]);
    const fields = [...legs.stepCaches.keys()];
    for (const mover of new Set(fields.map((field) => field.mover))) mover.update(cells);
    for (const field of fields) field.repair(cells);
    legs.boardChanged(cells);
  }
}
