import { Topology } from "../../src/constants/wasm-layout";
import { Span } from "../memory/span";
import { evenShift, hexSteps, isHex, isPointy, STEPS_BYTES, Steps } from "./steps";
import { Terrain } from "./terrain";

/** The bit of a hexagon's moves that says it is shifted. It is also the distance to the second table of steps. */
export const SHIFTED: u32 = STEPS_BYTES as u32;

// In memory: | header | steps | shifted steps | lengths | vetoes | moves | and if derived: blocked | costs | towers |
const STEPS_START: usize = 128;
const LENGTHS_START: usize = STEPS_START + 2 * STEPS_BYTES;
const VETOES_START: usize = LENGTHS_START + 64;
export const ARRAYS_START: usize = VETOES_START + 2 * STEPS_BYTES;

/**
 * A terrain as one kind of enemy finds it, by the cell of its body. It is all that a search needs, and hides bodies and
 * breaching from it. A one-cell walker shares the terrain's own arrays.
 */
@unmanaged
export class Mover extends Terrain {
  /** For each cell, a bit for each direction that it may step in. With these, no search needs to know of edges. */
  moves: Span<u8>;
  /**
   * For each cell, a bit for each direction that it may be entered from. Until a map gets a fence, this is `moves`
   * itself.
   */
  movesInto: Span<u8>;
  /** A byte of LinkBits for each cell. It means nothing if the mover is planar. */
  links: Span<u8>;
  /** The two sorted lists of portals.ts. */
  portalsByFrom: usize;
  portalsByTo: usize;
  portalCount: i32;
  /** Every change of the links raises this. */
  linksRevision: i32;
  hasFences: bool;
  terrain: Terrain;
  width: i32;
  height: i32;
  size: i32;
  topology: Topology;
  /** The bits of a cell's moves that are directions. */
  directionBits: u32;
  /** This is SHIFTED on hexagons, and 0 on squares, whose diagonals use that bit. */
  shiftedBit: u32;
  /** How many columns and rows the body extends to the left of its cell and above it. */
  bodyBefore: i32;
  /** How many it extends to the right and below. */
  bodyAfter: i32;
  breaching: bool;
  /** This is false only if every cost is 1 and there are no towers to breach. */
  costsVary: bool;
  /** A diagonal costs 2 on a 4-way grid, where it takes two steps. */
  diagonalCost: f64;

  /** Whether it has arrays of its own, which bodies.ts works out from the terrain's. */
  @inline
  get isDerived(): bool {
    return this.blocked !== this.terrain.blocked;
  }

  /** Whether no step leaves its cell's neighbourhood, so that distance on the plane is a lower bound on cost. */
  @inline
  get isBounded(): bool {
    return this.portalCount === 0;
  }

  /** Whether walls alone decide the moves, so that a free cell can be entered and left on every side. */
  @inline
  get isPlanar(): bool {
    return this.portalCount === 0 && !this.hasFences;
  }

  /** The bits of a cell's moves that cross its sides. A diagonal reaches nothing that two of those do not. */
  @inline
  get sideBits(): u32 {
    return isHex(this.topology) ? this.directionBits : 0b1111;
  }

  /** Whether the body at a column and row covers a cell that is within its bounding box. */
  covers(x: i32, y: i32, dx: i32, dy: i32): bool {
    return !isHex(this.topology) || hexSteps(this.topology, x, y, x + dx, y + dy) <= this.bodyAfter;
  }

  /** The steps from a column and row. */
  stepsAt(x: i32, y: i32): Steps {
    const isShifted = ((isPointy(this.topology) ? y : x) + evenShift(this.topology)) & 1;
    return this.stepsOf(isShifted ? this.shiftedBit : 0);
  }

  /** The steps from a cell that has these moves. */
  @inline
  steps(moves: u32): Steps {
    return this.stepsOf(moves & this.shiftedBit);
  }

  /** The table of steps for plain cells if `shifted` is 0, or for shifted hexagons if it is SHIFTED. */
  @inline
  stepsOf(shifted: u32): Steps {
    return changetype<Steps>(changetype<usize>(this) + STEPS_START + shifted);
  }

  /** The steps that a wall in each place round a cell forbids, as moves.ts explains. `shifted` is 0 or SHIFTED. */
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
