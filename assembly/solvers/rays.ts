/**
 * The solver for fields where every cost is 1. Most cheapest walks can be reordered, and it follows just one order
 * of each (Sturtevant and Rabin's canonical ordering): trunk steps first, then branch steps. A branch needs no
 * queue: it runs straight on, until it meets a cell that is no worse or passes the end of a wall.
 *
 *     E → → → → → → → →      E is the exit. ↘ is a trunk, which forks into two branches at every cell.
 *     ↓ ↘ → → → → → → →
 *     ↓ ↓ ↘ → → → * → →      At *, the way down has just opened. No trunk can have got behind the wall,
 *     ↓ ↓ ↓ # # # ↓ ↘ →      so the branch forks there.
 *
 * Trunks are the diagonals of 8-way squares, the verticals of 4-way ones, and every other direction of hexagons.
 */

import { CELL_BITS, CELL_MASK, Field, NO_CELL, SHIFTED } from "../field";
import { Scratch } from "../memory/scratch";
import { Span, spanAt } from "../memory/span";
import { Buckets, NO_LEVEL } from "../queues/buckets";
import { isHex, Topology } from "../steps";

/** How far a ray may run ahead of the queue. Further saves on queueing, but writes more that is later improved. */
const REACH: f64 = 16;

// By direction: the moves that always carry a ray on, then those that fork from it where they have just opened.
// biome-ignore format: two rows of eight
const EIGHT_WAY_FORKS = memory.data<u8>([
  0b00000001, 0b00000010, 0b00000100, 0b00001000, 0b00010011, 0b00100110, 0b01001100, 0b10001001,
  0b10011010, 0b00110101, 0b01101010, 0b11000101, 0, 0, 0, 0,
]);
// biome-ignore format: two rows of eight
const FOUR_WAY_FORKS = memory.data<u8>([
  0b0001, 0b0111, 0b0100, 0b1101, 0, 0, 0, 0,
  0b1010, 0, 0b1010, 0, 0, 0, 0, 0,
]);
// biome-ignore format: two rows of eight
const HEX_FORKS = memory.data<u8>([
  0b000001, 0b000111, 0b000100, 0b011100, 0b010000, 0b110001, 0, 0,
  0b100010, 0, 0b001010, 0, 0b101000, 0, 0, 0,
]);

/** Each entry is a cell, below the directions that rays leave it in. */
function castChunk(field: Field, distances: Span<f64>, forks: Span<u8>, end: usize, level: f64): void {
  const allMoves = field.moves;
  const horizon = level + REACH;
  for (let entry = Buckets.start(end); entry < end; entry += 4) {
    const origin = (load<u32>(entry) & CELL_MASK) as i32;
    const originDistance = distances[origin];
    if (originDistance < level) continue;
    const originMoves = allMoves[origin] as u32;
    for (let pending = load<u32>(entry) >> CELL_BITS; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const length = field.lengths[direction];
      const onward = forks[direction] as u32;
      const flanks = forks[direction + 8] as u32;
      // Across the lines of a hex grid, a ray takes the two kinds of step in turn.
      const twoSteps = field.stepsOf(0).offset(direction) + field.stepsOf(SHIFTED).offset(direction);
      let offset = field.steps(originMoves).offset(direction);
      let cell = origin;
      let distance = originDistance;
      let movesBehind = originMoves;
      while (true) {
        cell += offset;
        distance += length;
        if (distance >= distances[cell]) break;
        distances[cell] = distance;
        const moves = allMoves[cell] as u32;
        const successors = moves & (onward | (flanks & ~movesBehind));
        if (successors !== (1 as u32) << direction || distance >= horizon) {
          if (successors !== 0) Buckets.push(distance, cell | (successors << CELL_BITS));
          break;
        }
        movesBehind = moves;
        offset = twoSteps - offset;
      }
    }
  }
}

/**
 * Solves from the first `sources` cells of the trail, stopping early once `until` is settled. Rays may queue a cell
 * more than once, so unlike `spread` this has no bound on its queue: it returns false if that grows too long.
 */
export function solveByRays(field: Field, distances: Span<f64>, sources: i32, until: i32): bool {
  // A diagonal that costs 2 is never better than going round, and would tie with walks that the ordering drops.
  const diagonals = field.topology === Topology.EightWay && field.diagonalCost < 2;
  const forks = spanAt<u8>(isHex(field.topology) ? HEX_FORKS : diagonals ? EIGHT_WAY_FORKS : FOUR_WAY_FORKS);
  const directions = diagonals || isHex(field.topology) ? field.directionBits : 0b1111;
  const queueLimit = (2 * field.size + 0x4000) as usize;

  Buckets.reset();
  for (let index = 0; index < sources; index++) {
    const cell = Scratch.trail[index];
    Buckets.push(0, cell | (((field.moves[cell] as u32) & directions) << CELL_BITS));
  }
  for (let level: i64 = 0; level !== NO_LEVEL; level = Buckets.after(level)) {
    if (until !== NO_CELL && (level as f64) > distances[until]) break;
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      if (Buckets.peakBytes > queueLimit) return false;
      castChunk(field, distances, forks, end, level as f64);
    }
  }
  return true;
}
