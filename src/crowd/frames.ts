import type { Cell } from "../cells.js";
import { GONE, type Records } from "./kernel.js";
import type { Past } from "./past.js";
import type { Readings } from "./readings.js";
import type { Frame } from "./types.js";

type Name = Exclude<keyof Frame, "arrived" | "passed">;
type LazyName = Exclude<Name, "ids" | "x" | "y">;
type Column = Frame[Name];
type Fill = (readings: Readings, records: Records, slots: number, out: Column) => void;

const TYPES = { ids: Int32Array, cell: Int32Array, attacking: Int32Array, flying: Uint8Array };

/** Each has a loop of its own, so that the engine can inline what it calls. */
const FILLS: Record<LazyName, Fill> = {
  remainingCost(readings, records, slots, out) {
    for (let slot = 0, row = 0; slot < slots; slot++) {
      if (records.way[slot] !== GONE) out[row++] = readings.remainingCost(records, slot);
    }
  },
  remainingLength(readings, records, slots, out) {
    for (let slot = 0, row = 0; slot < slots; slot++) {
      if (records.way[slot] !== GONE) out[row++] = readings.remainingLength(records, slot);
    }
  },
  cell(readings, records, slots, out) {
    for (let slot = 0, row = 0; slot < slots; slot++) {
      if (records.way[slot] !== GONE) out[row++] = readings.cell(records, slot);
    }
  },
  dx(readings, records, slots, out) {
    for (let slot = 0, row = 0; slot < slots; slot++) {
      if (records.way[slot] !== GONE) out[row++] = readings.heading(records, slot).x;
    }
  },
  dy(readings, records, slots, out) {
    for (let slot = 0, row = 0; slot < slots; slot++) {
      if (records.way[slot] !== GONE) out[row++] = readings.heading(records, slot).y;
    }
  },
  flying(_readings, records, slots, out) {
    for (let slot = 0, row = 0; slot < slots; slot++) {
      if (records.way[slot] !== GONE) out[row++] = records.way[slot] & 1;
    }
  },
  attacking(readings, records, slots, out) {
    for (let slot = 0, row = 0; slot < slots; slot++) {
      if (records.way[slot] !== GONE) out[row++] = readings.attacking(records, slot);
    }
  },
};

const LAZY_NAMES = Object.keys(FILLS) as LazyName[];
/** Past this many edited cells, and one for each enemy, it is cheaper to fill every column than to note more. */
const MOST_NOTED = 4096;
const SOURCE = Symbol();

/** A frame's own properties, so that it spreads and clones whole; and shared, so that all frames have one shape. */
const GETTERS = LAZY_NAMES.map((name) => ({
  enumerable: true,
  get(this: { [SOURCE]: Frames }): Column {
    return this[SOURCE].column(name);
  },
}));

/** The arrays that frames show. Each has an ordinary buffer to itself, so a game may transfer it to a worker. */
export class Frames {
  readonly #readings: Readings;
  readonly #past: Past;
  readonly #buffers: Partial<Record<Name, Column>> = {};
  /** The columns that have ever been read. */
  readonly #usual = new Set<LazyName>();
  #filled: Partial<Record<LazyName, Column>> = {};
  #rows = 0;
  #capacity = 0;

  constructor(readings: Readings, past: Past) {
    this.#readings = readings;
    this.#past = past;
  }

  /** Room for the columns that every frame has. */
  open(capacity: number): Pick<Frame, "ids" | "x" | "y"> {
    this.#capacity = capacity;
    return { ids: this.#buffer("ids"), x: this.#buffer("x"), y: this.#buffer("y") };
  }

  /** The frame, once `rows` of what `open` gave are written. */
  close({ ids, x, y }: ReturnType<Frames["open"]>, rows: number, events: Omit<Frame, Name>): Frame {
    this.#rows = rows;
    this.#filled = {};
    const frame = {
      arrived: events.arrived,
      passed: events.passed,
      ids: ids.subarray(0, rows),
      x: x.subarray(0, rows),
      y: y.subarray(0, rows),
    };
    Object.defineProperty(frame, SOURCE, { value: this });
    for (let index = 0; index < GETTERS.length; index++)
      Object.defineProperty(frame, LAZY_NAMES[index], GETTERS[index]);
    return frame as Frame;
  }

  column(name: LazyName): Column {
    this.#usual.add(name);
    return this.#filled[name] ?? this.#fill(name);
  }

  /** Fills the columns that this game reads, which is cheaper than undoing an edit for them. */
  boardWillChange(cells: readonly Cell[]): void {
    const past = this.#past;
    if (past.length === 0) return;
    const isTooMuch = past.editedCells + cells.length > MOST_NOTED + past.length;
    for (const name of isTooMuch ? LAZY_NAMES : this.#usual) this.#filled[name] ??= this.#fill(name);
    if (isTooMuch) past.reset(0);
    else past.boardWillChange(cells);
  }

  #fill(name: LazyName): Column {
    const out = this.#buffer(name).subarray(0, this.#rows);
    const past = this.#past;
    past.visit(name !== "cell" && name !== "flying", (records) =>
      FILLS[name](this.#readings, records, past.length, out),
    );
    this.#filled[name] = out;
    return out;
  }

  /** One that has been transferred has a length of 0. */
  #buffer<N extends Name>(name: N): Frame[N] {
    if (this.#buffers[name]?.length !== this.#capacity) {
      this.#buffers[name] = new (TYPES[name as keyof typeof TYPES] ?? Float64Array)(this.#capacity);
    }
    return this.#buffers[name] as Frame[N];
  }
}
