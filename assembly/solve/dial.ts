/**
 * Dial's algorithm: Dijkstra over buckets, for any costs. A rebuild runs it from the goals, and a repair from the rim of the damage.
 * Above its cell, an entry holds the directions behind it: whatever the costs, those have had a better offer.
 * Each pair of neighbours, and each portal, queues at most one entry, which is what the buckets have room for.
 */

import { CELL_BITS, CELL_MASK } from "../layers/cells";
import { Mover } from "../layers/mover";
import { Span } from "../memory/span";
import { Buckets, CHUNK_BYTES } from "../queues/buckets";

/** The buckets need an entry for four pairs of neighbours a cell and for each portal, and a pointer in each chunk. */
export function dialBytes(mover: Mover): usize {
  return 17 * (mover.size as usize) + 5 * (mover.portalCount as usize);
}

/** The entries that one chunk gives rise to. */
const IMPROVED = memory.data(8 * (CHUNK_BYTES as i32), 4);

/** Writes the lower of two distances, in one instruction and with no branch. */
function storeLower(address: usize, a: f64, b: f64): void {
  v128.store64_lane(address, f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

/**
 * Whether an offer is taken is as good as random, so a branch on it would cost more than the rest of the work. Each
 * neighbour is therefore written to a list, which only grows if it took the offer, and they are queued afterwards.
 */
export function expandChunk(mover: Mover, distances: Span<f64>, end: usize, level: f64, maxCost: f64): void {
  let improvedEnd = IMPROVED;
  for (let entry = Buckets.start(end); entry < end; entry += 4) {
    const cell = (load<u32>(entry) & CELL_MASK) as i32;
    const here = distances[cell];
    // The cell was improved after it was queued, and has been expanded already.
    if (here < level) continue;
    const moves = mover.movesInto[cell] as u32;
    const steps = mover.steps(moves);
    const cost = mover.costs[cell] as f64;
    let pending = moves & mover.directionBits & ~(load<u32>(entry) >> CELL_BITS);
    if (pending === 0) continue;
    do {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const offer = here + mover.lengths[direction] * cost;
      const known = distances[neighbor];
      storeLower(distances.addressOf(neighbor), known, offer);
      store<u32>(improvedEnd, neighbor | (steps.behind(direction) << CELL_BITS));
      improvedEnd += usize(offer < known) << 2;
      pending &= pending - 1;
    } while (pending !== 0);
  }
  for (let entry = IMPROVED; entry < improvedEnd; entry += 4) {
    const cell = (load<u32>(entry) & CELL_MASK) as i32;
    if (distances[cell] <= maxCost) Buckets.push(distances[cell], load<u32>(entry));
    else distances[cell] = Infinity;
  }
}
