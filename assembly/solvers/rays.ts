/**
 * The solver for fields where every cost is 1. Most cheapest walks can be reordered, and it follows just one order
 * of each (Sturtevant and Rabin's canonical ordering): trunk steps first, then branch steps. Neither needs the
 * queue for each cell: a ray runs straight on until it meets a cell that is no worse or passes the end of a wall.
 *
 *     E → → → → → → → →      E is the exit. ↘ is a trunk, which forks into two branches at every cell.
 *     ↓ ↘ → → → → → → →
 *     ↓ ↓ ↘ → → → * → →      At *, the way down has just opened. No trunk can have got behind the wall,
 *     ↓ ↓ ↓ # # # ↓ ↘ →      so the branch forks there.
 *
 * Trunks are the diagonals of 8-way squares, the verticals of 4-way ones, and every other direction of hexagons.
 */

import { CELL_BITS, CELL_MASK, Field, SHIFTED } from "../field";
import { Span, spanAt } from "../memory/span";
import { Buckets } from "../queues/buckets";
import { isHex } from "../steps";

// How many steps a ray may run ahead of the queue. Further saves on queueing, but writes more that is later improved.
const REACH_ALONG_ROW = 256;
/** Each step is to another cache line, and on a width that is a power of two they all compete for one set. */
const REACH_ACROSS_ROWS = 12;

// For each direction, the ones that it may fork into. The ninth entry says which directions are trunks.
// biome-ignore format: branches, then trunks
const EIGHT_WAY_FORKS = memory.data<u8>([
  0b10011010, 0b00110101, 0b01101010, 0b11000101,
  0b0011, 0b0110, 0b1100, 0b1001, 0b11110000,
]);
const FOUR_WAY_FORKS = memory.data<u8>([0b1010, 0b0101, 0b1010, 0b0101, 0, 0, 0, 0, 0b1010]);
const HEX_FORKS = memory.data<u8>([0b100010, 0b000101, 0b001010, 0b010100, 0b101000, 0b010001, 0, 0, 0b101010]);

/** What a ray needs to know of its direction, worked out once for each solve. */
@unmanaged
class Heading {
  /** Its own bit of the moves. */
  onward: u32;
  forks: u32;
  /** Across the lines of a hex grid, a ray takes two kinds of step in turn. This is their offsets' exclusive or. */
  zigzag: i32;
  /** The offset of the cell where it has to wait for the queue. */
  reach: i32;
}

const HEADING_BYTES = 16;
const HEADINGS = memory.data(8 * HEADING_BYTES, HEADING_BYTES);
let trunks: u32 = 0;

function headingOf(direction: i32): Heading {
  return changetype<Heading>(HEADINGS + direction * HEADING_BYTES);
}

/** Queues a cell, below the directions that rays are to leave it in. */
function postpone(cell: i32, distance: f64, directions: u32): void {
  if (directions !== 0) Buckets.push(distance, cell | (directions << CELL_BITS));
}

function castBranch(field: Field, distances: Span<f64>, cell: i32, distance: f64, moves: u32, direction: i32): void {
  const allMoves = field.moves;
  const heading = headingOf(direction);
  const onward = heading.onward;
  const forks = heading.forks;
  const zigzag = heading.zigzag;
  const last = cell + heading.reach;
  let offset = field.steps(moves).offset(direction);
  let successors: u32;
  do {
    cell += offset;
    distance += 1;
    if (distance >= distances[cell]) return;
    distances[cell] = distance;
    const movesBehind = moves;
    moves = allMoves[cell];
    successors = moves & (onward | (forks & ~movesBehind));
    if (successors !== onward) break;
    offset ^= zigzag;
  } while (cell !== last);
  inline.always(postpone(cell, distance, successors));
}

function castBranches(field: Field, distances: Span<f64>, cell: i32, distance: f64, moves: u32, directions: u32): void {
  for (; directions !== 0; directions &= directions - 1) {
    inline.always(castBranch(field, distances, cell, distance, moves, ctz(directions)));
  }
}

function castTrunk(field: Field, distances: Span<f64>, cell: i32, moves: u32, direction: i32): void {
  const heading = headingOf(direction);
  const last = cell + heading.reach;
  let distance = distances[cell];
  do {
    cell += field.steps(moves).offset(direction);
    distance += field.lengths[direction];
    if (distance >= distances[cell]) return;
    distances[cell] = distance;
    moves = field.moves[cell];
    const branches = moves & heading.forks;
    inline.always(castBranches(field, distances, cell, distance, moves, branches));
    if ((moves & heading.onward) === 0) return;
  } while (cell !== last);
  postpone(cell, distance, heading.onward);
}

export function castChunk(field: Field, distances: Span<f64>, end: usize, level: f64): void {
  for (let entry = Buckets.start(end); entry < end; entry += 4) {
    const cell = (load<u32>(entry) & CELL_MASK) as i32;
    const directions = load<u32>(entry) >> CELL_BITS;
    const distance = distances[cell];
    if (distance < level) continue;
    const moves = field.moves[cell] as u32;
    inline.always(castBranches(field, distances, cell, distance, moves, directions & ~trunks));
    for (let pending = directions & trunks; pending !== 0; pending &= pending - 1) {
      inline.always(castTrunk(field, distances, cell, moves, ctz(pending)));
    }
  }
}

/** Readies the headings for a field, and returns the directions that rays leave an exit in. */
export function prepareRays(field: Field): u32 {
  const hex = isHex(field.topology);
  // A diagonal that costs 2 is never better than going round, so such a grid is solved as a 4-way one.
  const diagonals = field.diagonalCost < 2;
  const forks = spanAt<u8>(hex ? HEX_FORKS : diagonals ? EIGHT_WAY_FORKS : FOUR_WAY_FORKS);
  trunks = forks[8];
  for (let direction = 0; direction < 8; direction++) {
    const heading = headingOf(direction);
    const plain = field.stepsOf(0).offset(direction);
    const shifted = field.stepsOf(SHIFTED).offset(direction);
    heading.onward = 1 << direction;
    heading.forks = forks[direction];
    heading.zigzag = plain ^ shifted;
    heading.reach = (plain + shifted) * (abs(plain + shifted) === 2 ? REACH_ALONG_ROW / 2 : REACH_ACROSS_ROWS / 2);
  }
  return hex || diagonals ? field.directionBits : 0b1111;
}
