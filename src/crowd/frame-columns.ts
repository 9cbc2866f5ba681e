import { type EnemyRecords, GONE } from "../kernel/crowd.js";
import { cellsOfEdit, type LayerEdit, type LayerPatch, type LayerSet } from "../layers/layer-set.js";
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
  /** The patches that undo the edits since the last frame, oldest first, and how many cells they have in all. */
  #undo: LayerPatch[] = [];
  #undoCells = 0;
  /** What those patches are for. */
  #layers: LayerSet | undefined;
  /** The last frame's records, once the crowd's own have been repacked or replaced, or read after a change. */
  #copy: EnemyRecords | undefined;
  /** The last copy that was made, to use again: rollback makes one on every frame. */
  #spare: EnemyRecords | undefined;

  constructor(slots: EnemySlots) {
    this.#slots = slots;
  }

  /** Lets the last frame go. */
  release(): void {
    this.#slotCount = 0;
    if (this.#oldSteps.size > 0) this.#oldSteps.clear();
    if (this.#undo.length > 0) this.#undo = [];
    this.#undoCells = 0;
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

  /** Call before an edit of so many cells. One that moves ends or lays the fields out again cannot be undone from here. */
  boardWillChange(cellCount: number, canBeUndone: boolean): void {
    if (!this.isLive) return;
    const fillsAll = !canBeUndone || this.#undoCells + cellCount > MOST_NOTED + this.#slotCount;
    // Filling the columns that this game has read before is cheaper than undoing an edit for them.
    for (const name of LAZY_NAMES) if (fillsAll || this.#wasEverRead(name)) this.column(name);
    if (fillsAll) this.release();
    else this.#undoCells += cellCount;
  }

  /** Whether the last frame may still have columns to fill, and so needs the inverse of an edit. */
  get isLive(): boolean {
    return this.#slotCount > 0;
  }

  /** Call after an edit, with its inverse. */
  boardChanged(layers: LayerSet, inverse: LayerEdit): void {
    if (!this.isLive) return;
    this.#layers = layers;
    // An edit has one patch for each terrain and one for the links, so their order among themselves does not matter.
    this.#undo.push(...inverse);
  }

  /** Call before the slots are repacked or replaced. */
  allSlotsWillChange(): void {
    if (this.isLive) this.#copyRecords();
  }

  /** Copies the records, if that is still to be done, and takes the copy back to the last frame. */
  #copyRecords(): EnemyRecords {
    const copy = (this.#copy ??= copyOfRecords(this.#slots.columns, this.#slotCount, this.#spare));
    this.#spare = copy;
    for (const [slot, step] of this.#oldSteps) {
      [copy.legId[slot], copy.from[slot], copy.to[slot], copy.handBackAt[slot], copy.travelled[slot]] = step;
    }
    return copy;
  }

  #wasEverRead(name: LazyColumnName): boolean {
    return this.#buffers[name] !== undefined;
  }

  /** After an edit, this repairs the fields twice: back to the frame's moment, and forward again. */
  #fill(name: LazyColumnName): Frame[ColumnName] {
    const out = this.buffer(name).subarray(0, this.#rows);
    const { columns, legs } = this.#slots;
    const records = this.#copy || this.#oldSteps.size > 0 ? this.#copyRecords() : columns;
    const read = PROPERTIES[name];
    const redo = this.#apply([...this.#undo].reverse());
    try {
      for (let slot = 0, row = 0; slot < this.#slotCount; slot++) {
        if (records.legId[slot] !== GONE) out[row++] = read(legs.all[records.legId[slot]], records, slot);
      }
    } finally {
      this.#apply(redo);
    }
    return out;
  }

  /** Edits the layers behind the board's back, and returns the inverse. */
  #apply(edit: LayerEdit): LayerEdit {
    if (!this.#layers || edit.length === 0) return edit;
    const inverse = this.#layers.apply(edit);
    this.#slots.legs.boardChanged(cellsOfEdit(edit));
    return inverse;
  }
}
