/**
 * The best cell of a path at which to bend between two others. Every cell between is a candidate, and each has two hops
 * to test, which done plainly is quadratic. So a hop is first tested near where the last one was stopped, which makes a
 * refusal quick, and a coarse search goes first, which leaves few candidates to be accepted.
 */

import type { Point } from "../../core/grid/types.js";
import { isClear, type Sweep } from "../../core/sweep.js";
import type { Hops } from "./hops.js";

/** A saving below this is rounding. */
const WORTHWHILE = 1e-6;
/** No scan accepts more than about this many candidates in turn, and a part of the path this short needs no care. */
const MOST_ACCEPTED = 64;
/** Each coarse scan looks at this many times more candidates than the one before. */
const REFINEMENT = 8;

/** Looks for obstacles along hops that fan out from one end, outwards from where it last found one. */
class ObstacleFinder {
  readonly #hops: Hops;
  readonly #fixedEnd: "a" | "b";
  /** How far from the fixed end the last obstacle was. */
  #lastFoundAt = 0;

  constructor(hops: Hops, fixedEnd: "a" | "b") {
    this.#hops = hops;
    this.#fixedEnd = fixedEnd;
  }

  /** Whether there is an obstacle from `inner` to `outer` along the hop, either side of the last. */
  finds(sweep: Sweep | undefined, length: number, inner: number, outer: number): boolean {
    if (!sweep) return false;
    const middle = Math.min(this.#lastFoundAt, length);
    return (
      this.#findsBetween(sweep, length, middle + inner, middle + outer) ||
      this.#findsBetween(sweep, length, middle - outer, middle - inner)
    );
  }

  #findsBetween(sweep: Sweep, length: number, near: number, far: number): boolean {
    if (far < 0 || near > length) return false;
    const [start, end] = this.#fixedEnd === "a" ? [sweep.a, sweep.b] : [sweep.b, sweep.a];
    const pointAt = (distance: number): Point => {
      const share = distance <= 0 ? 0 : Math.min(distance / length, 1);
      return { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) };
    };
    if (isClear(this.#hops.geometry, sweep, pointAt(near), pointAt(far))) return false;
    // Binary search, for a place that the next hop's first look will reach.
    let [low, high] = [Math.max(near, 0), Math.min(far, length)];
    while (high - low > firstLook(this.#hops)) {
      const half = (low + high) / 2;
      if (isClear(this.#hops.geometry, sweep, pointAt(low), pointAt(half))) low = half;
      else high = half;
    }
    this.#lastFoundAt = (low + high) / 2;
    return true;
  }
}

/** How far each way the first look for an obstacle goes. A shorter one would cover much the same cells. */
function firstLook(hops: Hops): number {
  return 2 + hops.radius;
}

/** Returns a test of whether both hops of a bend are allowed, in time that goes by how far off the nearest obstacle is. */
function bendTest(hops: Hops, from: number, to: number): (bend: number) => boolean {
  if (to - from <= MOST_ACCEPTED) return (bend) => hops.allows(from, bend) && hops.allows(bend, to);
  const [before, after] = [new ObstacleFinder(hops, "a"), new ObstacleFinder(hops, "b")];
  return (bend) => {
    const [first, second] = [hops.sweep(from, bend), hops.sweep(bend, to)];
    const [firstLength, secondLength] = [hops.length(from, bend), hops.length(bend, to)];
    const longer = Math.max(firstLength, secondLength);
    for (let inner = 0, outer = firstLook(hops); inner <= longer; inner = outer, outer *= 2) {
      if (before.finds(first, firstLength, inner, outer) || after.finds(second, secondLength, inner, outer))
        return false;
    }
    return true;
  };
}

/** The bend between `from` and `to` that makes the two hops shortest. It is `bend` unless another is worth moving to. */
export function bestBend(hops: Hops, from: number, bend: number, to: number): number {
  const isAllowed = bendTest(hops, from, to);
  const lengthVia = (index: number): number => hops.length(from, index) + hops.length(index, to);

  /** Goes through every `stride`th candidate no longer than `limit`, and moves to each that beats the best so far. */
  function scan(best: number, stride: number, limit: number): number {
    let shortest = lengthVia(best);
    for (let index = from + stride; index < to; index += stride) {
      const length = lengthVia(index);
      if (length >= shortest - WORTHWHILE || length > limit || !isAllowed(index)) continue;
      best = index;
      shortest = length;
    }
    return best;
  }

  if (to - from <= MOST_ACCEPTED) return scan(bend, 1, Infinity);
  let nearlyBest = bend;
  for (let stride = to - from; stride > 1; ) {
    stride = Math.ceil(stride / REFINEMENT);
    nearlyBest = scan(nearlyBest, stride, Infinity);
  }
  // Of bends that tie, the first is taken, whichever the coarse scans came upon.
  return nearlyBest === bend ? bend : scan(bend, 1, lengthVia(nearlyBest) + MOST_ACCEPTED * WORTHWHILE);
}
