import { padded, Span } from "./memory/span";
import { STEPS_BYTES, Steps, Topology } from "./steps";

export const NO_CELL: i32 = -1;
/** A cell number fits in 24 bits, so queues and paths keep a byte of their own above it. */
export const CELL_BITS: u32 = 24;
export const CELL_MASK: u32 = (1 << CELL_BITS) - 1;

/** The bit of a hexagon's moves that says it is shifted. It is also the distance to the second table of steps. */
export const SHIFTED: u32 = STEPS_BYTES as u32;

// A field in memory: | header | steps | shifted steps | lengths | vetoes | blocked | costs | moves | exits | distances |
const STEPS_START: usize = 128;
const LENGTHS_START: usize = STEPS_START + 2 * STEPS_BYTES;
const VETOES_START: usize = LENGTHS_START + 64;
export const ARRAYS_START: usize = VETOES_START + 2 * STEPS_BYTES;

@unmanaged
export class Field {
  // bindings/arena.ts reads these three.
  blocked: Span<u8>;
  costs: Span<u8>;
  distances: Span<f64>;
  /** For each cell, a bit for each direction that it may step in. With these, no search needs to know of edges. */
  moves: Span<u8>;
  /** A bit for each cell. */
  exits: Span<u64>;
  width: i32;
  height: i32;
  size: i32;
  topology: Topology;
  /** The bits of a cell's moves that are directions. */
  directionBits: u32;
  /** SHIFTED on hexagons, else 0. */
  shiftedBit: u32;
  usesScan: bool;
  /** 2 on a 4-way grid, where it takes two steps. */
  diagonalCost: f64;

  /** The steps from a cell that has these moves. */
  @inline
  steps(moves: u32): Steps {
    return this.stepsOf(moves & this.shiftedBit);
  }

  /** `shifted` is 0 or SHIFTED. */
  @inline
  stepsOf(shifted: u32): Steps {
    return changetype<Steps>(changetype<usize>(this) + STEPS_START + shifted);
  }

  /** See moves.ts. `shifted` is 0 or SHIFTED. */
  @inline
  vetoes(shifted: u32): Span<u16> {
    return changetype<Span<u16>>(changetype<usize>(this) + VETOES_START + shifted);
  }

  /** The length of a step in each direction. */
  @inline
  get lengths(): Span<f64> {
    return changetype<Span<f64>>(changetype<usize>(this) + LENGTHS_START);
  }
}

export function exitWords(size: i32): i32 {
  return (size + 63) >> 6;
}

/** Each array gets a byte a cell, and the distances eight. */
export function fieldBytes(size: i32): usize {
  return ARRAYS_START + 12 * padded(size);
}
