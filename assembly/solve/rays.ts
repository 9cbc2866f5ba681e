/**
 * The solver for ground that mostly has one cost. Most cheapest walks can be reordered, and it follows just one order
 * of each (Sturtevant and Rabin's canonical ordering): trunk steps first, then branch steps. Neither needs the
 * queue for each cell: a ray runs straight on until it meets a cell that is no worse or passes the end of a wall.
 *
 *     E → → → → → → → →      E is the goal. ↘ is a trunk, which forks into two branches at every cell.
 *     ↓ ↘ → → → → → → →
 *     ↓ ↓ ↘ → → → * → →      At *, the way down has just opened. No trunk can have got behind the wall,
 *     ↓ ↓ ↓ # # # ↓ ↘ →      so the branch forks there.
 *
 * Trunks are the diagonals of 8-way squares, the verticals of 4-way ones, and every other direction of hexagons.
 *
 * Walks can be reordered only where all costs around a cell are the same, and no fence is near. Any other cell is rough (see rough.ts): a ray
 * ends on it, and it makes an offer to each neighbour, as in any Dijkstra.
 */

import { CELL_BITS, CELL_MASK } from "../layers/cells";
import { Mover, SHIFTED } from "../layers/mover";
import { isHex } from "../layers/steps";
import { Span, spanAt } from "../memory/span";
import { Buckets } from "../queues/buckets";
import { ROUGH } from "./rough";

// How many steps a ray may run ahead of the queue. Further saves on queueing, but writes more that is later improved.
const RUN_AHEAD_ALONG_ROW = 256;
/** Each step is to another cache line, and on a width that is a power of two they all compete for one set. */
const RUN_AHEAD_ACROSS_ROWS = 12;
/** Above this cost, a trunk and then a branch could run past the last of the buckets. */
export const MAX_RAY_COST = 10;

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
class RayDirection {
  /** The direction's own bit of a cell's moves. */
  onward: u32;
  forks: u32;
  /** Across the lines of a hex grid, a ray takes two kinds of step in turn. This is their offsets' exclusive or. */
  zigzag: i32;
  /** The offset of the cell where it has to wait for the queue. */
  runAhead: i32;
}

const RAY_DIRECTION_BYTES = 16;
const RAY_DIRECTIONS = memory.data(8 * RAY_DIRECTION_BYTES, RAY_DIRECTION_BYTES);

/** What all the rays of one solve share. Only `prepareRays` writes it. */
class Rays {
  /** The mover's moves, but ROUGH on rough cells. */
  static moves: Span<u8> = changetype<Span<u8>>(0);
  /** The cost of each cell that is not rough. */
  static cost: f64;
  static trunks: u32;
  static branches: u32;
}

function rayDirection(direction: i32): RayDirection {
  return changetype<RayDirection>(RAY_DIRECTIONS + direction * RAY_DIRECTION_BYTES);
}

/** Queues a cell, below the directions that it is to be left in. */
function postpone(cell: i32, distance: f64, directions: u32): void {
  if (directions !== 0) Buckets.push(distance, cell | (directions << CELL_BITS));
}

/** The directions in which to spread from a cell that was reached in `direction`, less those that have had a better offer. */
function waysOn(mover: Mover, cell: i32, direction: i32): u32 {
  return (mover.movesInto[cell] as u32) & mover.directionBits & ~mover.stepsOf(0).behind(direction);
}

function castBranch(mover: Mover, distances: Span<f64>, cell: i32, distance: f64, moves: u32, direction: i32): void {
  const allMoves = Rays.moves;
  const cost = Rays.cost;
  const ray = rayDirection(direction);
  const onward = ray.onward;
  const forks = ray.forks;
  const zigzag = ray.zigzag;
  const last = cell + ray.runAhead;
  let offset = mover.steps(moves).offset(direction);
  let successors: u32;
  do {
    cell += offset;
    distance += cost;
    if (distance >= distances[cell]) return;
    distances[cell] = distance;
    const movesBehind = moves;
    moves = allMoves[cell];
    successors = moves & (onward | (forks & ~movesBehind));
    if (successors !== onward) break;
    offset ^= zigzag;
  } while (cell !== last);
  if (moves === ROUGH) successors = inline.always(waysOn(mover, cell, direction));
  inline.always(postpone(cell, distance, successors));
}

function castBranches(mover: Mover, distances: Span<f64>, cell: i32, distance: f64, moves: u32, directions: u32): void {
  for (; directions !== 0; directions &= directions - 1) {
    inline.always(castBranch(mover, distances, cell, distance, moves, ctz(directions)));
  }
}

function castTrunk(mover: Mover, distances: Span<f64>, cell: i32, moves: u32, direction: i32): void {
  const ray = rayDirection(direction);
  const last = cell + ray.runAhead;
  const stepCost = mover.lengths[direction] * Rays.cost;
  let distance = distances[cell];
  do {
    cell += mover.steps(moves).offset(direction);
    distance += stepCost;
    if (distance >= distances[cell]) return;
    distances[cell] = distance;
    moves = Rays.moves[cell];
    const branches = moves & ray.forks;
    inline.always(castBranches(mover, distances, cell, distance, moves, branches));
  } while ((moves & ray.onward) !== 0 && cell !== last);
  const successors = moves === ROUGH ? waysOn(mover, cell, direction) : moves & ray.onward;
  inline.always(postpone(cell, distance, successors));
}

function offerFromRough(mover: Mover, distances: Span<f64>, cell: i32, directions: u32): void {
  const steps = mover.steps(mover.movesInto[cell]);
  const here = distances[cell];
  const cost = mover.costs[cell] as f64;
  for (; directions !== 0; directions &= directions - 1) {
    const direction = ctz(directions);
    const neighbor = cell + steps.offset(direction);
    const offer = here + mover.lengths[direction] * cost;
    if (offer >= distances[neighbor]) continue;
    distances[neighbor] = offer;
    const successors = inline.always(waysOn(mover, neighbor, direction));
    // Behind a one-way fence, a cell may have no way on but through a portal.
    if (successors !== 0 || !mover.isBounded) Buckets.push(offer, neighbor | (successors << CELL_BITS));
  }
}

export function castChunk(mover: Mover, distances: Span<f64>, end: usize, level: f64): void {
  for (let entry = Buckets.start(end); entry < end; entry += 4) {
    const cell = (load<u32>(entry) & CELL_MASK) as i32;
    const directions = load<u32>(entry) >> CELL_BITS;
    const distance = distances[cell];
    if (distance < level) continue;
    const moves = Rays.moves[cell] as u32;
    if (moves === ROUGH) {
      offerFromRough(mover, distances, cell, directions);
      continue;
    }
    const branches = directions & Rays.branches;
    inline.always(castBranches(mover, distances, cell, distance, moves, branches));
    for (let pending = directions & Rays.trunks; pending !== 0; pending &= pending - 1) {
      inline.always(castTrunk(mover, distances, cell, moves, ctz(pending)));
    }
  }
}

/** Readies the rays for a solve. `moves` are the mover's, but ROUGH wherever a cost nearby is not `cost`. */
export function prepareRays(mover: Mover, moves: Span<u8>, cost: i32): void {
  const hex = isHex(mover.topology);
  // On even ground, a diagonal that costs 2 is never better than going round, so rays go as on a 4-way grid.
  const diagonals = mover.diagonalCost < 2;
  const forks = spanAt<u8>(hex ? HEX_FORKS : diagonals ? EIGHT_WAY_FORKS : FOUR_WAY_FORKS);
  Rays.moves = moves;
  Rays.cost = cost as f64;
  Rays.trunks = forks[8];
  Rays.branches = (hex || diagonals ? mover.directionBits : 0b1111) & ~Rays.trunks;
  for (let direction = 0; direction < 8; direction++) {
    const ray = rayDirection(direction);
    const plain = mover.stepsOf(0).offset(direction);
    const shifted = mover.stepsOf(SHIFTED).offset(direction);
    const isAlongRow = mover.stepsOf(0).dy(direction) === 0 && mover.stepsOf(SHIFTED).dy(direction) === 0;
    ray.onward = 1 << direction;
    ray.forks = forks[direction];
    ray.zigzag = plain ^ shifted;
    ray.runAhead = (plain + shifted) * ((isAlongRow ? RUN_AHEAD_ALONG_ROW / cost : RUN_AHEAD_ACROSS_ROWS) >> 1);
  }
}
