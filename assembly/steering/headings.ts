/**
 * The first half of a frame: a heading for each agent. The wait for a cell's verdict, which is far off in memory, is the
 * dearest part. So agents go in batches through four short loops, of which one only fetches, many at a time.
 */

import { spanAt } from "../memory/span";
import { Agents, courseAt } from "./agents";
import { noteBuckets, recordAt } from "./buckets";
import { ORIGIN_X, ORIGIN_Y } from "./host";
import { BATCH, BATCH_CELLS, BATCH_PLACES, BATCH_VERDICTS, BATCH_XS, BATCH_YS } from "./layout";
import { Flag, packed, targetsIn, Verdict, verdictOf } from "./notes";
import { cellsOf, centerXs, centerYs, onPlane, placesAt } from "./pairs";
import { aimFrom } from "./steering";
import { both, minus, narrowed, plus, product, times } from "./vector";

function locate(first: i32, count: i32): void {
  const worldXs = Agents.xs.from(first);
  const worldYs = Agents.ys.from(first);
  let index = 0;
  do {
    const xs = onPlane(v128.load(worldXs.addressOf(index)), both(ORIGIN_X));
    const ys = onPlane(v128.load(worldYs.addressOf(index)), both(ORIGIN_Y));
    const places = inline.always(placesAt(xs, ys));
    v128.store(8 * index, xs, BATCH_XS);
    v128.store(8 * index, ys, BATCH_YS);
    v128.store(8 * index, places, BATCH_PLACES);
    v128.store64_lane(4 * index, cellsOf(places), 0, BATCH_CELLS);
  } while ((index += 2) < count);
}

function fetchVerdicts(count: i32): void {
  const verdicts = spanAt<u64>(changetype<usize>(verdictOf(0)));
  let index = 0;
  do store<u64>(8 * index, verdicts[load<i32>(4 * index, BATCH_CELLS)], BATCH_VERDICTS);
  while (++index < count);
}

/** Mends the copy of each verdict whose cell is new, or is not open. */
function reconsider(count: i32): void {
  for (let index = 0; index < count; index++) {
    const copy = changetype<Verdict>(BATCH_VERDICTS + 8 * index);
    if (copy.aim & Flag.Open) continue;
    const cell = load<i32>(4 * index, BATCH_CELLS);
    const target = aimFrom(f64x2(load<f64>(8 * index, BATCH_XS), load<f64>(8 * index, BATCH_YS)), cell);
    const verdict = verdictOf(cell);
    copy.aim = packed(target) | (verdict.aim & Flag.Roaming);
    copy.toGo = verdict.aim & Flag.Surveyed ? verdict.toGo : Infinity;
  }
}

function head(first: i32, count: i32, records: usize, buckets: usize, toDiameters: f64): void {
  const courses = Agents.courses;
  const speeds = Agents.speeds;
  let index = 0;
  do {
    const agent = first + index;
    const xs = v128.load(8 * index, BATCH_XS);
    const ys = v128.load(8 * index, BATCH_YS);
    const verdicts = v128.load(8 * index, BATCH_VERDICTS);
    const aims = v128.shuffle<i32>(verdicts, verdicts, 0, 2, 0, 2);
    const targets = targetsIn(aims);
    const wayXs = minus(inline.always(centerXs(targets)), xs);
    const wayYs = minus(inline.always(centerYs(targets)), ys);
    const lengths = f64x2.sqrt(plus(product(wayXs, wayXs), product(wayYs, wayYs)));
    const haveNone = i64x2.extend_low_i32x4_s(i32x4.shr_s(aims, 31));
    const headingXs = v128.andnot(f64x2.div(wayXs, lengths), haveNone);
    const headingYs = v128.andnot(f64x2.div(wayYs, lengths), haveNone);
    const places = v128.load(8 * index, BATCH_PLACES);
    const offsetXs = minus(xs, inline.always(centerXs(places)));
    const offsetYs = minus(ys, inline.always(centerYs(places)));
    const areBound = i32x4.eq(v128.and(aims, i32x4.splat(Flag.Roaming)), i32x4.splat(0));
    const course = courseAt(courses, agent);
    course.xs = headingXs;
    course.ys = headingYs;
    course.offsets = v128.or(narrowed(offsetXs, offsetYs), areBound);
    if (records === 0) continue;

    const areMoving = f64x2.gt(v128.load(speeds.addressOf(agent)), both(0));
    const positions = narrowed(times(xs, toDiameters), times(ys, toDiameters));
    const headings = narrowed(v128.and(headingXs, areMoving), v128.and(headingYs, areMoving));
    const fromCenters = f64x2.promote_low_f32x4(v128.shuffle<f32>(verdicts, verdicts, 1, 3, 1, 3));
    const toGos = f32x4.demote_f64x2_zero(
      minus(fromCenters, plus(product(offsetXs, headingXs), product(offsetYs, headingYs))),
    );
    inline.always(noteBuckets(buckets + 4 * agent, positions));
    const record = changetype<usize>(recordAt(records, agent));
    v128.store(record, v128.shuffle<f32>(positions, headings, 0, 2, 4, 6));
    v128.store32_lane(record, toGos, 0, 16);
    v128.store(record, v128.shuffle<f32>(positions, headings, 1, 3, 5, 7), 20);
    v128.store32_lane(record, toGos, 1, 36);
  } while ((index += 2) < count);
}

/** Writes the courses, and the records for spacing.ts unless those are 0. */
export function findHeadings(records: usize, buckets: usize, toDiameters: f64): void {
  for (let first = 0; first < Agents.count; first += BATCH) {
    const count = min(BATCH, Agents.count - first);
    locate(first, count);
    fetchVerdicts(count);
    reconsider(count);
    head(first, count, records, buckets, toDiameters);
  }
}
