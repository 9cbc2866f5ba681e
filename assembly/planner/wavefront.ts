/**
 * A breadth-first search of a small 4-way grid on which every step costs 1, a whole front at a time. It is what the
 * planner scores such an arrangement with. src/extras/planner/bitmap-evaluator.ts lays out the bitmaps, and reads the walks from them.
 *
 * A bitmap has a bit for each cell, and a 32-bit word for each row. Rows are dealt out to the vectors in turn, so the
 * rows above and below those of one vector are the vectors before and after it, and only the two ends need a shuffle.
 *
 *     vector 0:   row 0   row 3   row 6   row  9
 *     vector 1:   row 1   row 4   row 7   row 10
 *     vector 2:   row 2   row 5   row 8   row 11
 */

import { Bitmap, MAX_WAVEFRONT_SIDE } from "../../src/constants/wasm-layout";
import { Span, spanAt } from "../memory/span";

// The kernel counts in bytes.
const BITMAP: usize = 4 * Bitmap.Words;
const GOALS: usize = 4 * Bitmap.Goals;
const STARTS: usize = 4 * Bitmap.Starts;
const UNREACHED: usize = 4 * Bitmap.Unreached;
const FRONTS: usize = 4 * Bitmap.Fronts;
/** The spare vector of the starts, for reading one's lanes in a loop. */
const MET: usize = STARTS + BITMAP - 16;

/**
 * Spreads from the goals over the `free` bitmap until it has met all `startCount` starts, none of which is a goal, and
 * writes the distances of those cells alone. Returns false if one has no way out.
 */
export function spreadWave(
  bitmaps: usize,
  free: usize,
  vectors: i32,
  width: i32,
  startCount: i32,
  distances: Span<f64>,
): bool {
  assert(max(4 * vectors, width) <= MAX_WAVEFRONT_SIDE, "the grid is too large for the wavefront");
  const zero = i32x4.splat(0);
  const bytes = (vectors as usize) << 4;
  for (let offset: usize = 0; offset < bytes; offset += 16) {
    const at = bitmaps + offset;
    const open = v128.load(free + offset);
    const goals = v128.load(at, GOALS);
    v128.store(at, v128.andnot(open, goals), UNREACHED);
    v128.store(at, v128.and(open, goals), FRONTS);
    v128.store(at, zero, FRONTS + BITMAP);
    v128.store(at, zero, FRONTS + 2 * BITMAP);
  }

  let inner = bitmaps + FRONTS;
  let outer = inner + BITMAP;
  for (let distance = 1; startCount > 0; distance++) {
    let here = v128.load(inner);
    let above = i32x4.shuffle(zero, v128.load(inner + bytes - 16), 3, 4, 5, 6);
    v128.store(inner + bytes, i32x4.shuffle(here, zero, 1, 2, 3, 4));
    let grown = zero;
    let offset: usize = 0;
    do {
      const at = bitmaps + offset;
      const below = v128.load(inner + offset, 16);
      const beside = v128.or(i32x4.add(here, here), i32x4.shr_u(here, 1));
      const unreached = v128.load(at, UNREACHED);
      const front = v128.and(v128.or(v128.or(above, below), beside), unreached);
      v128.store(at, v128.xor(unreached, front), UNREACHED);
      v128.store(outer + offset, v128.or(v128.load(outer + offset), front));
      grown = v128.or(grown, front);
      if (v128.any_true(v128.and(front, v128.load(at, STARTS)))) {
        v128.store(bitmaps, v128.and(front, v128.load(at, STARTS)), MET);
        for (let lane = 0; lane < 4; lane++) {
          const row = lane * vectors + ((offset >> 4) as i32);
          for (let met = spanAt<u32>(bitmaps + MET)[lane]; met !== 0; met &= met - 1) {
            distances[row * width + ctz(met)] = distance;
            startCount--;
          }
        }
      }
      above = here;
      here = below;
      offset += 16;
    } while (offset < bytes);
    if (!v128.any_true(grown)) return false;
    inner = outer;
    outer = outer === bitmaps + FRONTS + 2 * BITMAP ? bitmaps + FRONTS : outer + BITMAP;
  }
  return true;
}
