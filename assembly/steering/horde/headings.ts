/**
 * A heading for each agent. A cell's verdict is far off in memory, and waiting for one at a time would take longer than
 * all the rest. So agents go in batches through four short loops, of which one does nothing but fetch.
 */

import { Span, spanAt } from "../../memory/span";
import { ORIGIN_X, ORIGIN_Y } from "../host";
import { Flag, packed, targetsIn, Verdict, verdictOf } from "../notes";
import { cellsOf, centerXs, centerYs, onPlane, placesAt } from "../pairs";
import { aimFrom } from "../steering";
import { both, dots, firstHalf, minus, narrowed, times } from "../vector";
import { Agents, courseAt, pairAt } from "./agents";
import { Buckets } from "./buckets";

const BATCH = 256;
// A batch is static data, since fixed addresses spare registers.
const XS = memory.data(8 * BATCH, 16);
const YS = memory.data(8 * BATCH, 16);
const PLACES = memory.data(8 * BATCH, 16);
const CELLS = memory.data(4 * BATCH, 16);
/** Copies of those of the cells. */
const VERDICTS = memory.data(8 * BATCH, 16);

function locate(worldXs: Span<f64>, worldYs: Span<f64>, count: i32): void {
  let index = 0;
  do {
    const xs = onPlane(pairAt(worldXs, index), both(ORIGIN_X));
    const ys = onPlane(pairAt(worldYs, index), both(ORIGIN_Y));
    const places = inline.always(placesAt(xs, ys));
    v128.store(8 * index, xs, XS);
    v128.store(8 * index, ys, YS);
    v128.store(8 * index, places, PLACES);
    v128.store64_lane(4 * index, cellsOf(places), 0, CELLS);
  } while ((index += 2) < count);
}

function fetchVerdicts(count: i32): void {
  const verdicts = spanAt<u64>(changetype<usize>(verdictOf(0)));
  let index = 0;
  do store<u64>(8 * index, verdicts[load<i32>(4 * index, CELLS)], VERDICTS);
  while (++index < count);
}

/** Where a cell is new or is not open, makes the copy of its verdict right for this agent. */
function reconsider(count: i32): void {
  for (let index = 0; index < count; index++) {
    const copy = changetype<Verdict>(VERDICTS + 8 * index);
    if (copy.aim & Flag.Open) continue;
    const cell = load<i32>(4 * index, CELLS);
    const target = aimFrom(f64x2(load<f64>(8 * index, XS), load<f64>(8 * index, YS)), cell);
    const verdict = verdictOf(cell);
    copy.aim = packed(target) | (verdict.aim & Flag.Roaming);
    copy.toGo = verdict.aim & Flag.Surveyed ? verdict.toGo : Infinity;
  }
}

function head(first: i32, count: i32, toDiameters: f64): void {
  let index = 0;
  do {
    const agent = first + index;
    const xs = v128.load(8 * index, XS);
    const ys = v128.load(8 * index, YS);
    const verdicts = v128.load(8 * index, VERDICTS);
    const aims = v128.shuffle<i32>(verdicts, verdicts, 0, 2, 0, 2);
    const targets = targetsIn(aims);
    const wayXs = minus(inline.always(centerXs(targets)), xs);
    const wayYs = minus(inline.always(centerYs(targets)), ys);
    const lengths = f64x2.sqrt(dots(wayXs, wayYs, wayXs, wayYs));
    const haveNoTarget = i64x2.extend_low_i32x4_s(i32x4.shr_s(aims, 31));
    const headingXs = v128.andnot(f64x2.div(wayXs, lengths), haveNoTarget);
    const headingYs = v128.andnot(f64x2.div(wayYs, lengths), haveNoTarget);
    const places = v128.load(8 * index, PLACES);
    const offsetXs = minus(xs, inline.always(centerXs(places)));
    const offsetYs = minus(ys, inline.always(centerYs(places)));
    const course = courseAt(Agents.courses, agent);
    course.xs = headingXs;
    course.ys = headingYs;
    // A single with all of its bits set is NaN.
    const needCare = i32x4.eq(v128.and(aims, i32x4.splat(Flag.Roaming)), i32x4.splat(0));
    course.offsets = v128.or(narrowed(offsetXs, offsetYs), needCare);
    if (toDiameters === 0) continue;

    const areMoving = f64x2.gt(pairAt(Agents.speeds, agent), both(0));
    const fromCenters = firstHalf(v128.shuffle<f32>(verdicts, verdicts, 1, 3, 1, 3));
    Buckets.enterPair(
      agent,
      narrowed(times(xs, toDiameters), times(ys, toDiameters)),
      narrowed(v128.and(headingXs, areMoving), v128.and(headingYs, areMoving)),
      f32x4.demote_f64x2_zero(minus(fromCenters, dots(offsetXs, offsetYs, headingXs, headingYs))),
    );
  } while ((index += 2) < count);
}

/** Writes the courses, and enters the agents in the buckets unless `toDiameters` is 0. */
export function findHeadings(toDiameters: f64): void {
  for (let first = 0; first < Agents.count; first += BATCH) {
    const count = min(BATCH, Agents.count - first);
    locate(Agents.xs.from(first), Agents.ys.from(first), count);
    fetchVerdicts(count);
    reconsider(count);
    head(first, count, toDiameters);
  }
}
