/**
 * A breadth-first search of a small 4-way grid on which every step costs 1, a whole front at a time. It is what the
 * planner scores such a layout with. src/extras/planner/bit-surface.ts lays out the planes, and reads the walks from them.
 *
 * A plane has a bit for each cell, and a 32-bit word for each row. Rows are dealt out to the vectors in turn, so the
 * rows above and below those of one vector are the vectors before and after it, and only the two ends need a shuffle.
 *
 *     vector 0:   row 0   row 3   row 6   row  9
 *     vector 1:   row 1   row 4   row 7   row 10
 *     vector 2:   row 2   row 5   row 8   row 11
 */

import { Span, spanAt } from "../memory/span";

/** Eight vectors for up to 32 rows, and a spare one. */
const PLANE: usize = 144;

// A search's planes. The three rings hold the cells reached, by their distance modulo 3, which shows the way downhill.
const GOALS: usize = 0;
const STARTS: usize = PLANE;
const UNREACHED: usize = 2 * PLANE;
const RINGS: usize = 3 * PLANE;
/** The spare vector of the starts, for reading one's lanes in a loop. */
const MET: usize = STARTS + PLANE - 16;

/**
 * Spreads from the goals over the `free` plane until it has met all `startCount` starts, none of which is a goal, and
 * writes the distances of those cells alone. Returns false if one has no way out.
 */
export function spreadWave(
  planes: usize,
  free: usize,
  vectors: i32,
  width: i32,
  startCount: i32,
  distances: Span<f64>,
): bool {
  assert(vectors <= 8 && width <= 32, "the grid is too large for the wavefront");
  const zero = i32x4.splat(0);
  const bytes = (vectors as usize) << 4;
  for (let offset: usize = 0; offset < bytes; offset += 16) {
    const at = planes + offset;
    const open = v128.load(free + offset);
    const goals = v128.load(at, GOALS);
    v128.store(at, v128.andnot(open, goals), UNREACHED);
    v128.store(at, v128.and(open, goals), RINGS);
    v128.store(at, zero, RINGS + PLANE);
    v128.store(at, zero, RINGS + 2 * PLANE);
  }

  let inner = planes + RINGS;
  let outer = inner + PLANE;
  for (let distance = 1; startCount > 0; distance++) {
    let here = v128.load(inner);
    let above = i32x4.shuffle(zero, v128.load(inner + bytes - 16), 3, 4, 5, 6);
    v128.store(inner + bytes, i32x4.shuffle(here, zero, 1, 2, 3, 4));
    let grown = zero;
    let offset: usize = 0;
    do {
      const at = planes + offset;
      const below = v128.load(inner + offset, 16);
      const beside = v128.or(i32x4.add(here, here), i32x4.shr_u(here, 1));
      const unreached = v128.load(at, UNREACHED);
      const front = v128.and(v128.or(v128.or(above, below), beside), unreached);
      v128.store(at, v128.xor(unreached, front), UNREACHED);
      v128.store(outer + offset, v128.or(v128.load(outer + offset), front));
      grown = v128.or(grown, front);
      if (v128.any_true(v128.and(front, v128.load(at, STARTS)))) {
        v128.store(planes, v128.and(front, v128.load(at, STARTS)), MET);
        for (let lane = 0; lane < 4; lane++) {
          const row = lane * vectors + ((offset >> 4) as i32);
          for (let met = spanAt<u32>(planes + MET)[lane]; met !== 0; met &= met - 1) {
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
    outer = outer === planes + RINGS + 2 * PLANE ? planes + RINGS : outer + PLANE;
  }
  return true;
}
