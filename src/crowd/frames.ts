import { ascending, type Cell } from "../core/cells.js";
import { GONE, type Records } from "../kernel/crowd.js";
import { READINGS } from "./readings.js";
import { copyOfRecords, type Roster } from "./roster.js";
import type { Frame } from "./types.js";

type LazyName = keyof typeof READINGS;
type Name = LazyName | "ids" | "x" | "y";
type Step = readonly [way: number, from: number, to: number, span: number, travelled: number];

const TYPES = { ids: Int32Array, cell: Int32Array, attacking: Int32Array, flying: Uint8Array };
const LAZY_NAMES = Object.keys(READINGS) as LazyName[];
/** Past this many edited cells, and one for each slot, it is cheaper to fill every column than to note more. */
const MOST_NOTED = 4096;
const SOURCE = Symbol();

/** A frame's own properties, so that it spreads and clones whole; and shared, so that all frames have one shape. */
const GETTERS = LAZY_NAMES.map((name) => ({
  enumerable: true,
  get(this: { [SOURCE]: Frames }) {
    return this[SOURCE].column(name);
  },
}));

/**
 * The arrays that frames show. Most are worked out when first read, which may be after a kill or a new tower; so each
 * change notes what it overwrites, and only a late read pays to undo it.
 */
export class Frames {
  readonly #roster: Roster;
  /** Each is an ordinary buffer to itself, so a game may transfer it to a worker. */
  readonly #buffers: Partial<Record<Name, Frame[Name]>> = {};
  #filled: Partial<Record<Name, Frame[Name]>> = {};
  #rows = 0;
  /** The slots that the last frame had, or 0 if it needs them no more. */
  #slots = 0;
  /** What the slots that have changed held at the last frame. */
  readonly #oldSteps = new Map<number, Step>();
  /** What the cells that have changed held, in each of `#layers`. */
  readonly #oldBytes = new Map<Cell, number[]>();
  readonly #layers: readonly Uint8Array[];
  #copy: Records | undefined;

  constructor(roster: Roster) {
    this.#roster = roster;
    const terrains = new Set([...roster.ways.descents.keys()].map(({ mover }) => mover.terrain));
    this.#layers = [...terrains].flatMap(({ blocked, costs, towers }) => [blocked, costs, towers]);
  }

  /** Lets the last frame go. */
  forget(): void {
    this.#slots = 0;
    if (this.#oldSteps.size > 0) this.#oldSteps.clear();
    if (this.#oldBytes.size > 0) this.#oldBytes.clear();
    this.#copy = undefined;
  }

  /** Room for a column. A buffer that has been transferred has a length of 0. */
  buffer<N extends Name>(name: N): Frame[N] {
    const { capacity } = this.#roster;
    if (this.#buffers[name]?.length !== capacity) {
      this.#buffers[name] = new (TYPES[name as keyof typeof TYPES] ?? Float64Array)(capacity);
    }
    return this.#buffers[name] as Frame[N];
  }

  /** Completes a frame of the crowd as it is now. */
  complete(frame: Omit<Frame, LazyName>): Frame {
    this.forget();
    this.#rows = frame.ids.length;
    this.#slots = this.#rows > 0 ? this.#roster.length : 0;
    this.#filled = {};
    Object.defineProperty(frame, SOURCE, { value: this });
    for (let index = 0; index < GETTERS.length; index++)
      Object.defineProperty(frame, LAZY_NAMES[index], GETTERS[index]);
    return frame as Frame;
  }

  column(name: LazyName): Frame[Name] {
    return (this.#filled[name] ??= this.#fill(name));
  }

  slotWillChange(slot: number): void {
    if (slot >= this.#slots || this.#copy || this.#oldSteps.has(slot)) return;
    const { way, from, to, span, travelled } = this.#roster.columns;
    this.#oldSteps.set(slot, [way[slot], from[slot], to[slot], span[slot], travelled[slot]]);
  }

  boardWillChange(cells: readonly Cell[]): void {
    if (this.#slots === 0) return;
    const old = this.#oldBytes;
    const isTooMuch = old.size + cells.length > MOST_NOTED + this.#slots;
    // Filling the columns that this game has read before is cheaper than undoing an edit for them.
    for (const name of LAZY_NAMES) if (isTooMuch || this.#buffers[name]) this.column(name);
    if (isTooMuch) this.forget();
    else for (const cell of cells) old.set(cell, old.get(cell) ?? this.#layers.map((layer) => layer[cell]));
  }

  /** The last frame's records, out of the roster's hands, as they must be before a repack. */
  copy(): Records {
    const copy = (this.#copy ??= copyOfRecords(this.#roster.columns, this.#slots));
    for (const [slot, step] of this.#oldSteps) {
      [copy.way[slot], copy.from[slot], copy.to[slot], copy.span[slot], copy.travelled[slot]] = step;
    }
    return copy;
  }

  #fill(name: LazyName): Frame[Name] {
    const out = this.buffer(name).subarray(0, this.#rows);
    const { columns, ways } = this.#roster;
    const records = this.#copy || this.#oldSteps.size > 0 ? this.copy() : columns;
    const read = READINGS[name];
    this.#swapBoard();
    try {
      for (let slot = 0, row = 0; slot < this.#slots; slot++) {
        if (records.way[slot] !== GONE) out[row++] = read(ways.all[records.way[slot]], records, slot);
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
    const { ways } = this.#roster;
    const cells = ascending([...this.#oldBytes.keys()]);
    const fields = [...ways.descents.keys()];
    for (const mover of new Set(fields.map((field) => field.mover))) mover.update(cells);
    for (const field of fields) field.repair(cells);
    ways.forget(cells);
  }
}
