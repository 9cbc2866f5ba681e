/** A frame and the arrays that it owns. last-frame.ts works out the values of its lazy columns. */

import { wrongType } from "../core/arguments.js";
import type { Frame } from "./types.js";

const LAZY_TYPES = {
  remainingCost: Float64Array,
  remainingLength: Float64Array,
  cell: Int32Array,
  dx: Float64Array,
  dy: Float64Array,
  flying: Uint8Array,
  leg: Uint8Array,
  attacking: Int32Array,
};
const TYPES = { ids: Int32Array, x: Float64Array, y: Float64Array, ...LAZY_TYPES };

export type LazyName = keyof typeof LAZY_TYPES;
export type Column = Frame[keyof typeof TYPES];
type Columns = Partial<Record<keyof typeof TYPES, Column>>;

export const LAZY_NAMES = Object.keys(LAZY_TYPES) as LazyName[];

/** A reused array that is too short is replaced by a longer one than is needed, so that a growing crowd seldom allocates. */
const withSpareRows = (rows: number): number => Math.ceil(1.25 * rows) + 16;

export function firstRows<C extends Column>(array: C, rows: number): C {
  return array.length === rows ? array : (array.subarray(0, rows) as C);
}

/** The crowd's side of its last frame. */
export interface ColumnSource {
  fill(name: LazyName, column: Column): void;
  /** Lets the frame go, after which its lazy columns can no longer be filled. */
  release(): void;
}

/** The arrays of one frame. Each has a buffer to itself, so that a game may transfer it to a worker. */
export class FrameArrays {
  rows = 0;
  /** The source is set only until the next `advance`. */
  source: ColumnSource | undefined;
  isGivenAway = false;
  readonly #isReused: boolean;
  /** These arrays may be longer than the frame, and hold an earlier frame's values. */
  readonly #whole: Columns;
  #filled: Columns | undefined;

  /** Takes over the arrays of `donor`, which may be another crowd's. */
  constructor(donor: FrameArrays | undefined) {
    this.#isReused = donor !== undefined;
    this.#whole = donor ? donor.#giveAway() : {};
  }

  /** Returns an array of at least so many rows. One that has been transferred has a length of 0, and is replaced. */
  reserve<Name extends keyof Columns>(name: Name, rows: number): Frame[Name] {
    let array: Column | undefined = this.#whole[name];
    if (array === undefined || array.length === 0 || array.length < rows) {
      array = this.#whole[name] = new TYPES[name](this.#isReused ? withSpareRows(rows) : rows);
    }
    return array as Frame[Name];
  }

  column(name: LazyName): Column {
    return this.#filled?.[name] ?? this.#fill(name);
  }

  #fill(name: LazyName): Column {
    if (this.isGivenAway) {
      throw new Error(`frame.${name} is gone, since the frame was passed to advance as reuse. Read the new frame.`);
    }
    if (!this.source) {
      const remedy = "Read it before then, or keep { ...frame }, which reads every column.";
      throw new Error(`frame.${name} was first read after the next advance, too late to work it out. ${remedy}`);
    }
    const column = firstRows(this.reserve(name, this.rows), this.rows);
    this.source.fill(name, column);
    this.#filled ??= {};
    return (this.#filled[name] = column);
  }

  #giveAway(): Columns {
    this.source?.release();
    this.isGivenAway = true;
    this.#filled = undefined;
    return this.#whole;
  }
}

/** A frame as a game sees it, but for the types of its lazy columns. */
export class CrowdFrame {
  /** All frames share these getters, and so have one shape. */
  static readonly #getters = LAZY_NAMES.map((name) => ({
    enumerable: true,
    get(this: CrowdFrame) {
      return this.#arrays.column(name);
    },
  }));

  readonly #arrays: FrameArrays;

  constructor(
    arrays: FrameArrays,
    readonly arrived: Frame["arrived"],
    readonly passed: Frame["passed"],
    readonly ids: Int32Array,
    readonly x: Float64Array,
    readonly y: Float64Array,
  ) {
    this.#arrays = arrays;
    // The getters are the frame's own properties, so that it spreads and clones whole.
    for (let index = 0; index < LAZY_NAMES.length; index++) {
      Object.defineProperty(this, LAZY_NAMES[index], CrowdFrame.#getters[index]);
    }
    // Vue wraps an extensible object in a proxy, through which private members cannot be read.
    Object.freeze(this);
  }

  /** Vue's deep watchers read every property of a plain object, which would throw on an old frame, but skip any other kind. */
  get [Symbol.toStringTag](): string {
    return "Frame";
  }

  /** Checks a game's `reuse`, and returns its arrays. */
  static arraysToReuse(reuse: unknown): FrameArrays {
    if (typeof reuse !== "object" || reuse === null || !(#arrays in reuse)) {
      throw wrongType("reuse", "undefined, or a frame that advance returned and not a copy of one", reuse);
    }
    if (!reuse.#arrays.isGivenAway) return reuse.#arrays;
    const remedy = "Pass each frame once, as in frame = crowd.advance(seconds, frame).";
    throw new TypeError(`reuse has already given its arrays to a later frame. ${remedy}`);
  }
}
